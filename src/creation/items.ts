export interface ItemSource {
  type: string;
  system: Record<string, unknown>;
}

const WORN_OR_HELD = ["weapon", "armor", "shield"];

/** An item's data for a new owner, with arms and armor equipped. */
export function startingItem(item: Item.Implementation, quantity: number | null = null): ItemSource {
  const source = item.pack ? game.items.fromCompendium(item) : { ...item.toObject(), _id: null, folder: null };
  const equipped =
    WORN_OR_HELD.includes(item.type) || (item.isOfType("gear") && item.system.capacity > 0 && item.system.carried);
  return {
    ...source,
    type: item.type,
    system: { ...(source.system as object), equipped, ...(quantity !== null && { quantity }) },
  };
}
