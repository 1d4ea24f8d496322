import { chanceOfTest, type Test } from "../borg/test.ts";
import type { Odds } from "./action.ts";

export function borgOdds(test: Test): Odds {
  return { chance: chanceOfTest(test), dr: test.baseDR, secretOf: test.secretOf };
}
