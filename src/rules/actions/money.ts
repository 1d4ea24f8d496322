import { line, named, type Value } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Character } from "../common/world.ts";
import { afterPaying, inCopper, toCoins } from "../glog/coins.ts";

/** A sum in the common coin, which is silver in Borg and copper in GLOG, in the coins that a character counts. */
export function sumOfMoney(character: Pick<Character, "type">, amount: number): Value {
  if (character.type === "borg") return line("TD.Money.borg", { count: amount });
  const coins = Object.entries(toCoins(amount)).filter(
    ([coin, count]) => count > 0 || (amount === 0 && coin === "copper"),
  );
  return { list: coins.map(([coin, count]) => line(`TD.Money.${coin}`, { count })) };
}

export function receiveCoins(character: Character, amount: number): void {
  if (character.type === "borg") {
    character.system.coins.silver += amount;
    return;
  }
  const gained = toCoins(amount);
  for (const coin of ["gold", "silver", "copper"] as const) character.system.coins[coin] += gained[coin];
}

export function payCoins(character: Character, price: number): void {
  const purse = character.type === "borg" ? character.system.coins.silver : inCopper(character.system.coins);
  if (price > purse) {
    const sums = { price: sumOfMoney(character, price), purse: sumOfMoney(character, purse) };
    throw new Refusal("TD.Refusal.CannotAfford", { actor: named(character), ...sums });
  }
  if (character.type === "borg") character.system.coins.silver -= price;
  else character.system.coins = afterPaying(character.system.coins, price) ?? character.system.coins;
}

/** Rounded first, so that 10 at 0.3 each cost 3 and not 4. */
export function priceOf(each: number, quantity: number): number {
  return Math.ceil(Math.round(each * quantity * 1000) / 1000);
}
