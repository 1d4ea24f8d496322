import type { GlogData } from "../common/stored.ts";

type Coins = GlogData["coins"];

export const COPPER_PER = { gold: 100, silver: 10, copper: 1 } as const;

export function inCopper({ gold, silver, copper }: Coins): number {
  return gold * COPPER_PER.gold + silver * COPPER_PER.silver + copper;
}

/** A sum of copper in the fewest coins. */
export function toCoins(total: number): Coins {
  return { gold: Math.floor(total / 100), silver: Math.floor((total % 100) / 10), copper: total % 10 };
}

/** What is left after paying, with small coins spent first and change made; `null` when it is not enough. */
export function afterPaying(coins: Coins, price: number): Coins | null {
  if (price > inCopper(coins)) return null;
  const left = { ...coins, copper: coins.copper - price };
  const silverBroken = Math.max(0, Math.ceil(-left.copper / 10));
  left.copper += silverBroken * 10;
  left.silver -= silverBroken;
  const goldBroken = Math.max(0, Math.ceil(-left.silver / 10));
  return { ...left, silver: left.silver + goldBroken * 10, gold: left.gold - goldBroken };
}
