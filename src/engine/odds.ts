import { maySee } from "../ledger/privacy.ts";
import type { Odds } from "../rules/actions/action.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { oddsOf } from "../rules/resolve.ts";
import { currentViewer } from "./actors.ts";
import { actionOf, type Wish } from "./perform.ts";
import { snapshot } from "./snapshot.ts";

/** The exact chance and the DR of a roll; `null` when it has none, would be refused, or would give a secret away. */
export function visibleOdds(wish: () => Wish): Pick<Odds, "chance" | "dr"> | null {
  try {
    const action = actionOf(wish());
    const odds = oddsOf(snapshot(action), action);
    return odds && maySee(currentViewer(), odds.secretOf) ? odds : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
