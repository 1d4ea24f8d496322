import { oneOf, optional, record, text } from "./shape.ts";

export const OMEN_USES = ["maxDamage", "reroll", "reduceDamage", "cancelCritical", "lowerDR"] as const;
export type OmenUse = (typeof OMEN_USES)[number];

export const DR_PER_OMEN = 4;

/** The throws that an omen can have thrown again, when they are not a creature's secret. */
export const REROLLABLE = [
  "test",
  "damage",
  "armor",
  "healing",
  "broken",
  "injury",
  "rounds",
  "hours",
  "recovery",
  "backlash",
  "hunger",
  "infection",
];

export interface Omen {
  actor: string;
  use: OmenUse;
  /** The throw to reroll. */
  die?: string;
}

/** A use that could change a card. `actor` is who may spend on it; `null` is anyone who sees the card. */
export interface Opening extends Omit<Omen, "actor"> {
  actor: string | null;
}

export const readOmen = record({ actor: text, use: oneOf(OMEN_USES), die: optional(text) });

export function allows(opening: Opening, omen: Omen): boolean {
  return opening.use === omen.use && opening.die === omen.die && (opening.actor ?? omen.actor) === omen.actor;
}

/** Each reroll is a throw of its own, so a card keeps every die and its rule always runs the same. */
export function throwName(die: string, omens: readonly Omen[]): string {
  const rerolls = omens.filter((omen) => omen.use === "reroll" && omen.die === die).length;
  return rerolls === 0 ? die : `${die}#${String(rerolls)}`;
}

export function reductionName(position: number): string {
  return `omen:${String(position)}`;
}
