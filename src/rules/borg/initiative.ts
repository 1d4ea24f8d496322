import { rollInitiative } from "../common/initiative.ts";
import { line } from "../common/line.ts";
import type { Resolution } from "../common/resolution.ts";
import type { CombatState, Fighter } from "../common/world.ts";

/** A d6 for who goes first: the enemies on 1–3, the characters on 4–6. */
export async function rollSides(resolution: Resolution, combat: CombatState): Promise<void> {
  if (resolution.world.options.borgInitiative === "individual") return;
  const { total } = await resolution.roll("sides", "d6");
  const partyFirst = total >= 4;
  combat.system.first = partyFirst ? "party" : "enemies";
  const outcome = line(partyFirst ? "TD.Initiative.PartyFirst" : "TD.Initiative.EnemiesFirst");
  resolution.say("outcome", outcome, { tone: partyFirst ? "good" : "bad" });
  resolution.say("detail", line("TD.Initiative.SidesRoll", { roll: total }));
}

/** Agility + d6 for a character, a plain d6 for a creature. */
export function rollBorgInitiative(resolution: Resolution, fighter: Fighter): Promise<void> {
  const actor = resolution.find(fighter.actor);
  const agility = actor?.type === "borg" ? actor.effective.abilities.agility.value : 0;
  return rollInitiative(resolution, fighter, "d6", { label: "TD.Ability.agility", value: agility });
}
