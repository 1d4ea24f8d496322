import { reductionName, throwName, type Omen } from "../rules/common/omens.ts";
import type { Card } from "./card.ts";

/** The throw that spending an omen on a card calls for, if any. Its spender makes it, as a roller makes their own. */
export function throwFor(card: Card, omen: Omen): { name: string; faces: number[] } | null {
  const spent = card.action.omens ?? [];
  if (omen.use === "reduceDamage") return { name: reductionName(spent.length), faces: [6] };
  if (omen.use !== "reroll" || omen.die === undefined) return null;
  const current = throwName(omen.die, spent);
  const faces = card.throws.find(({ name, secret }) => name === current && !secret)?.faces;
  return faces ? { name: throwName(omen.die, [...spent, omen]), faces } : null;
}
