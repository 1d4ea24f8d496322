import { line } from "./line.ts";
import type { Resolution } from "./resolution.ts";

export interface Damage {
  formula: string;
  bonus?: number;
  /** A Triumph on attack, or a Crash on defense. */
  doubled: boolean;
}

export async function rollDamage(resolution: Resolution, { formula, bonus = 0, doubled }: Damage): Promise<number> {
  const whole = bonus === 0 ? formula : `${formula}${bonus > 0 ? "+" : ""}${String(bonus)}`;
  const rolled = await resolution.roll("damage", whole);
  const total = Math.max(0, rolled.total);
  resolution.say("detail", line("TD.Card.DamageRoll", { roll: rolled.shown, total }));
  if (doubled) resolution.say("detail", line("TD.Card.Doubled", { before: total, after: total * 2 }));
  return doubled ? total * 2 : total;
}
