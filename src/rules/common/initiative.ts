import { line, named, significant, sum, type Term } from "./line.ts";
import { unlessHidden, type Resolution } from "./resolution.ts";
import type { Fighter } from "./world.ts";

export async function rollInitiative(
  resolution: Resolution,
  fighter: Fighter,
  die: string,
  ability: Term,
): Promise<void> {
  const actor = resolution.find(fighter.actor);
  const hidden = fighter.hidden || !actor || actor.hidden;
  const { total } = await resolution.roll(`initiative:${fighter.id}`, die, { secret: hidden });
  const bonus = actor && actor.type !== "creature" ? actor.effective.bonuses.initiative : 0;
  const terms = significant([
    { label: "TD.Term.Die", value: total },
    ability,
    { label: "TD.Term.Bonus", value: bonus },
  ]);
  fighter.initiative = sum(terms);
  if (!actor) return;
  const shown = line("TD.Initiative.Roll", { actor: named(actor), terms: { terms }, total: fighter.initiative });
  resolution.say("detail", shown, { audience: unlessHidden({ hidden }) });
}
