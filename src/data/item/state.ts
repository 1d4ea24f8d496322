import type { ItemData } from "../../rules/common/stored.ts";
import type { ItemState, ItemType } from "../../rules/common/world.ts";

type Models = DataModelConfig["Item"];

type Source = { _id: string | null; name: string; type: string; system: unknown };

/** Fails to compile when a data model stops storing what the rules expect of its type. */
type Checked = { [Type in ItemType]: InstanceType<Models[Type]>["_source"] extends ItemData[Type] ? true : never };
const KNOWN: Checked = { weapon: true, armor: true, shield: true, gear: true, scroll: true };

/** An item as the rules see it, sharing its source; `null` for a type that a module has added. */
export function itemState(item: Item.Implementation): ItemState | null {
  const source: Source = item._source;
  const { _id, name, type, system, ...rest } = source;
  return Object.hasOwn(KNOWN, type) ? ({ id: _id ?? "", name, type, system, rest } as ItemState) : null;
}

export function itemStates(actor: Actor.Implementation): ItemState[] {
  return actor.items.contents.flatMap((item) => itemState(item) ?? []);
}
