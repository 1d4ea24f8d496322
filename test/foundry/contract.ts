import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesUnder } from "../../tools/files.ts";
import { ROOT } from "../../tools/project.ts";
import type { Check } from "../contract/check.ts";
import { assertSame, type Suite, type Trial } from "./trial.ts";

function forget() {
  for (const [topic, list] of Object.entries(seen)) if (topic !== "startup") list.length = 0;
}

function trialOf({ name, source, steps, gives }: Check): Trial {
  return {
    name,
    source,
    async run({ pages, settle }) {
      await Promise.all(Object.values(pages).map((page) => page.evaluate(forget)));
      let result;
      for (const [user, step] of Object.entries(steps)) {
        result = await pages[user.replace(/Again$/, "")].evaluate(`(${step})(${JSON.stringify(result)})`);
        await settle();
      }
      const generation = await pages.gm.evaluate(() => game.release.generation);
      assertSame("the result", result, typeof gives === "function" ? gives(generation) : gives);
    },
  };
}

/** Every check in `test/contract/checks`, so that a new file cannot be left out. */
export async function contractSuite(): Promise<Suite> {
  const files = filesUnder(join(ROOT, "test", "contract", "checks"), ".ts");
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  const checks = modules.flatMap((exports) => Object.values(exports).filter(Array.isArray).flat());
  return {
    seats: { gm2: { canvas: false }, player1: { canvas: true } },
    trials: checks.map(trialOf),
    // Many checks provoke an error on purpose, and which of those Foundry logs is not part of the contract.
    forbidsErrors: false,
    sweepsBetween: false,
  };
}
