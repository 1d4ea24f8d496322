import { findItem, findTable } from "../content/compendium.ts";
import { drawItems, drawRows, type Drawing, type DrawnItem } from "../content/tables.ts";
import {
  pickFavored,
  rollBody,
  STARTING_FOOD,
  STARTING_SILVER,
  startingShots,
  WITH_SCROLL,
} from "../rules/borg/creation.ts";
import { rollTotal } from "../rules/common/formula.ts";
import { startingItem, type ItemSource } from "./items.ts";

export interface CharacterSource {
  type: "borg";
  name: string;
  system: object;
  items: ItemSource[];
}

/** A whole Borg character, rolled in the rules' order: gear, weapon and armor, abilities, hit points, name. */
export async function rollBorgCharacter(drawing: Drawing, givenName?: string): Promise<CharacterSource> {
  const { dice, lang } = drawing;
  const draw = async (key: string, formula?: string): Promise<DrawnItem[]> =>
    drawItems(await findTable(key, lang), drawing, formula);

  const silver = await rollTotal(dice, "silver", STARTING_SILVER);
  const kit: DrawnItem[] = [
    { item: await findItem("waterskin", lang), quantity: null },
    { item: await findItem("food", lang), quantity: await rollTotal(dice, "food", STARTING_FOOD) },
  ];
  for (const key of ["borg.carrier", "borg.gear-1", "borg.gear-2"]) kit.push(...(await draw(key)));
  const hasScroll = kit.some(({ item }) => item.type === "scroll");
  kit.push(...(await draw("borg.weapon", hasScroll ? WITH_SCROLL.weapon : undefined)));
  kit.push(...(await draw("borg.armor", hasScroll ? WITH_SCROLL.armor : undefined)));

  const body = await rollBody(dice, await pickFavored(dice));
  const ammunition = kit.flatMap(({ item }) => (item.isOfType("weapon") && item.system.ammunition) || []);
  for (const key of new Set(ammunition)) {
    kit.push({ item: await findItem(key, lang), quantity: startingShots(body.abilities.presence.value) });
  }

  const name = givenName?.trim() || (await drawRows(await findTable("borg.names", lang), drawing))[0]?.name || "?";
  const items = kit.map(({ item, quantity }) => startingItem(item, quantity));
  return { type: "borg", name, system: { ...body, coins: { silver } }, items };
}
