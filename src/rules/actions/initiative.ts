import { rollBorgInitiative, rollSides } from "../borg/initiative.ts";
import { firstTurn, keepingTurn } from "../common/fight.ts";
import type { Resolution } from "../common/resolution.ts";
import type { CombatState, Fighter } from "../common/world.ts";

/** Gives each fighter a place in the order: a side, and an initiative unless they keep the one they have. */
export async function placeFighters(
  resolution: Resolution,
  combat: CombatState,
  reroll: (fighter: Fighter) => boolean = () => false,
): Promise<void> {
  await keepingTurn(combat, async () => {
    for (const fighter of combat.fighters) {
      fighter.system.side = resolution.find(fighter.actor)?.side ?? fighter.system.side ?? "enemies";
      if (fighter.initiative === null || reroll(fighter)) await rollBorgInitiative(resolution, fighter);
    }
  });
}

/** Decides who goes first, and hands them the turn if the fight is on. */
export async function openOrder(resolution: Resolution, combat: CombatState, reroll = false): Promise<void> {
  await rollSides(resolution, combat);
  await placeFighters(resolution, combat, () => reroll);
  if (combat.round > 0) combat.turn = firstTurn(resolution, combat);
}

/** Catches the order up with a new round or with newcomers. Safe to repeat. */
export async function keepOrder(resolution: Resolution, combat: CombatState): Promise<void> {
  if (combat.round === 0) return;
  const { rolledFor } = combat.system;
  const eachRound = resolution.world.options.borgInitiative === "sidesEachRound";
  if (rolledFor === 0 || (eachRound && rolledFor < combat.round)) await openOrder(resolution, combat);
  else await placeFighters(resolution, combat);
}
