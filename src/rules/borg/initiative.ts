import { line, named, significant, sum } from "../common/line.ts";
import { unlessHidden, type Resolution } from "../common/resolution.ts";
import type { CombatState, Fighter } from "../common/world.ts";

/** A d6 for who goes first: the enemies on 1–3, the characters on 4–6. */
export async function rollSides(resolution: Resolution, combat: CombatState): Promise<void> {
  combat.system.rolledFor = Math.max(combat.round, 1);
  if (resolution.world.options.borgInitiative === "individual") {
    combat.system.first = null;
    return;
  }
  const { total } = await resolution.roll("sides", "d6");
  const partyFirst = total >= 4;
  combat.system.first = partyFirst ? "party" : "enemies";
  const outcome = line(partyFirst ? "TD.Initiative.PartyFirst" : "TD.Initiative.EnemiesFirst");
  resolution.say("outcome", outcome, { tone: partyFirst ? "good" : "bad" });
  resolution.say("detail", line("TD.Initiative.SidesRoll", { roll: total }));
}

/** Agility + d6 for a character, a plain d6 for a creature. */
export async function rollBorgInitiative(resolution: Resolution, fighter: Fighter): Promise<void> {
  const actor = resolution.find(fighter.actor);
  const hidden = fighter.hidden || !actor || actor.hidden;
  const { total } = await resolution.roll(`initiative:${fighter.id}`, "d6", { secret: hidden });
  const borg = actor?.type === "borg" ? actor.effective : null;
  const terms = significant([
    { label: "TD.Term.Die", value: total },
    { label: "TD.Ability.agility", value: borg?.abilities.agility.value ?? 0 },
    { label: "TD.Term.Bonus", value: borg?.bonuses.initiative ?? 0 },
  ]);
  fighter.initiative = sum(terms);
  if (!actor) return;
  const shown = line("TD.Initiative.Roll", { actor: named(actor), terms: { terms }, total: fighter.initiative });
  resolution.say("detail", shown, { audience: unlessHidden({ hidden }) });
}
