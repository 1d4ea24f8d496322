import { Refusal } from "./refusal.ts";
import type { Resolution } from "./resolution.ts";
import { compareFighters, losesTurns, nextTurnIndex } from "./turn-order.ts";
import type { CombatState, Fighter } from "./world.ts";

export function requireCombat(resolution: Resolution): CombatState {
  if (!resolution.world.combat) throw new Refusal("TD.Refusal.NoFight");
  return resolution.world.combat;
}

export function turnsOf(combat: CombatState): Fighter[] {
  return combat.fighters.toSorted((a, b) => compareFighters(combat.system, a, b));
}

/** The first turn that someone takes, counted from the top of the order, or from its bottom. */
export function firstTurn(resolution: Resolution, combat: CombatState, direction: 1 | -1 = 1): number {
  const takesTurn = turnsOf(combat).map(
    ({ actor, defeated }) => !losesTurns(defeated, resolution.find(actor)?.statuses ?? []),
  );
  return nextTurnIndex(takesTurn, direction === 1 ? -1 : takesTurn.length, direction) ?? 0;
}

/** Changes the order without taking the turn away from whoever has it. */
export async function keepingTurn(combat: CombatState, reorder: () => Promise<void>): Promise<void> {
  const current = turnsOf(combat)[combat.turn ?? -1];
  await reorder();
  if (current) combat.turn = turnsOf(combat).indexOf(current);
}
