import { t } from "../../compat/i18n.ts";
import { say } from "../../engine/text.ts";
import { line, type Value } from "../../rules/common/line.ts";
import type { Ruleset } from "../../rules/common/options.ts";
import { toCoins } from "../../rules/glog/coins.ts";

interface Coin {
  metal: string;
  count: number;
  label: string;
}

/** A value by itself, as plain text. */
export function wordsFor(value: Value): string {
  return say(line("TD.Wizard.Value", { value }));
}

/** A sum in the rule set's coins, with change made. */
export function coinsOf(total: number, ruleset: Ruleset): Coin[] {
  const coins = ruleset === "glog" ? toCoins(total) : { silver: total };
  return Object.entries(coins).map(([metal, count]) => ({ metal, count, label: t(`TD.Wizard.Coin.${metal}`) }));
}

export function priceText(total: number, ruleset: Ruleset): string {
  const held = coinsOf(total, ruleset).filter(({ count }) => count > 0);
  return held.map(({ count, label }) => `${String(count)}\u00a0${label}`).join(" ");
}
