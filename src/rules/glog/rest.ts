import { isOut } from "../common/broken.ts";
import { heal, healByRoll } from "../common/health.ts";
import { carriedItems } from "../common/inventory.ts";
import { line, named } from "../common/line.ts";
import { eatAndDrink } from "../common/provisions.ts";
import type { Resolution } from "../common/resolution.ts";
import { hasStatus, itemsOf, setStatus, type GlogCharacter } from "../common/world.ts";

/** A Doom's dizziness or faint has no timer, and passes with any rest. Someone Broken still waits their rounds out. */
function shakeOffDoom(resolution: Resolution, character: GlogCharacter): void {
  for (const status of ["dizzy", "unconscious"] as const) {
    if (!hasStatus(character, status) || (status === "unconscious" && isOut(character))) continue;
    setStatus(character, status, false);
    const news = line("TD.Goods.Cured", { actor: named(character), status: line(`TD.Status.${status}`) });
    resolution.say("event", news, { tone: "good" });
  }
}

export async function glogShortRest(resolution: Resolution, character: GlogCharacter): Promise<void> {
  await healByRoll(resolution, character, "d4");
  shakeOffDoom(resolution, character);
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
  shakeOffDoom(resolution, character);

  const pools = [character.system.magicDice, ...itemsOf(character, "artifact").map(({ system }) => system.dice)];
  const returned = pools.reduce((total, { value, max }) => total + Math.max(0, max - value), 0);
  for (const pool of pools) pool.value = pool.max;
  if (returned > 0) resolution.say("event", line("TD.Rest.DiceReturn", { count: returned }), { tone: "good" });
  changeAttunement(resolution, character);
}
