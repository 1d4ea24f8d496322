export interface ItemSource {
  _id?: string | null;
  type: string;
  name: string;
  img?: string | null | undefined;
  system: Record<string, unknown>;
}

const WORN_OR_HELD = ["weapon", "armor", "shield"];

/** A copy of an item's data that can be given to an actor. */
export function copyOf(item: Item.Implementation): ItemSource {
  const source = item.pack ? game.items.fromCompendium(item) : { ...item.toObject(), _id: null, folder: null };
  const system = source.system as object;
  return { ...source, type: item.type, name: item.name, system: { ...system } };
}

/** An item's data for a new owner, with arms and armor equipped. */
export function startingItem(item: Item.Implementation, quantity: number | null = null): ItemSource {
  const source = copyOf(item);
  const equipped =
    WORN_OR_HELD.includes(item.type) || (item.isOfType("gear") && item.system.capacity > 0 && item.system.carried);
  return { ...source, system: { ...source.system, equipped, ...(quantity !== null && { quantity }) } };
}
