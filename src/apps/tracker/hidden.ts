import { appearanceOf } from "../../engine/actors.ts";

/** A creature whose token is hidden counts too: cards do not name it, so the tracker must not. */
export function isHidden(combatant: Combatant.Implementation): boolean {
  return combatant.hidden || (combatant.actor !== null && appearanceOf(combatant.actor, combatant).hidden);
}

export function isShown(combatant: Combatant.Implementation): boolean {
  return combatant.isOwner || !isHidden(combatant);
}
