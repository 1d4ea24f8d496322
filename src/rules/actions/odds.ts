import { chanceOfTest, type Test } from "../borg/test.ts";
import { chanceOfCheck, type Check } from "../glog/check.ts";
import type { Odds } from "./action.ts";

export function borgOdds(test: Test): Odds {
  return { chance: chanceOfTest(test), dr: test.baseDR, secretOf: test.secretOf };
}

export function glogOdds(check: Check): Odds {
  return { chance: chanceOfCheck(check), dr: null, secretOf: check.automatic === null ? check.audience : null };
}
