import { heal, healByRoll } from "../common/health.ts";
import { carriedItems } from "../common/inventory.ts";
import { line } from "../common/line.ts";
import { eatAndDrink } from "../common/provisions.ts";
import type { Resolution } from "../common/resolution.ts";
import { itemsOf, type GlogCharacter } from "../common/world.ts";

export function glogShortRest(resolution: Resolution, character: GlogCharacter): Promise<void> {
  return healByRoll(resolution, character, "d4");
}

function changeAttunement(resolution: Resolution, character: GlogCharacter): void {
  const next = itemsOf({ items: carriedItems(character) }, "artifact").find(({ system }) => system.attuning);
  if (!next) return;
  for (const artifact of itemsOf(character, "artifact")) {
    Object.assign(artifact.system, { attuned: artifact === next, attuning: false });
  }
  resolution.say("event", line("TD.Rest.Attuned", { item: next.name }), { tone: "good" });
}

/** Heals everything and returns burnt dice. It uses up provisions, but GLOG has no rule for going without. */
export function glogFullRest(resolution: Resolution, character: GlogCharacter, fed: boolean): void {
  if (!fed) eatAndDrink(resolution, character);
  resolution.say("outcome", line("TD.Rest.Whole"), { tone: "good" });
  heal(resolution, character, character.effective.hp.max);

  const pools = [character.system.magicDice, ...itemsOf(character, "artifact").map(({ system }) => system.dice)];
  const returned = pools.reduce((total, { value, max }) => total + Math.max(0, max - value), 0);
  for (const pool of pools) pool.value = pool.max;
  if (returned > 0) resolution.say("event", line("TD.Rest.DiceReturn", { count: returned }), { tone: "good" });
  changeAttunement(resolution, character);
}
