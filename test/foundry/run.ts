import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, Problem } from "../../tools/problem.ts";
import { scriptDice } from "../support/dice.ts";
import type { Table } from "./table.ts";
import type { Suite, Trial } from "./trial.ts";
import { arrange, obstacle, remember, restore, tidy } from "./world.ts";

const TRIAL_MS = 180_000;
/** Messages go last, because the end of a fight can post one. */
const KINDS = ["Combat", "Scene", "Actor", "Item", "RollTable", "JournalEntry", "Macro", "Folder", "ChatMessage"];

const indented = (text: string) => text.replace(/^/gm, "        ");

/** Runs one trial, prints how it went, and tells whether it agreed. */
async function attempt(table: Table, { name, source, run }: Trial, forbidsErrors: boolean) {
  const late = sleep(TRIAL_MS, "it never ended", { ref: false });
  const difference = await Promise.race([run(table).catch(messageOf), late]);
  const logged = table.takeErrors().map((error) => `logged by ${error}`);
  const agrees = !difference && !(forbidsErrors && logged.length);
  console.log(`${agrees ? "ok     " : "DIFFERS"} ${name}`);
  if (!agrees) console.log(indented([difference, source && `source: ${source}`, ...logged].filter(Boolean).join("\n")));
  return agrees;
}

async function sweep(table: Table, before) {
  // The end of a fight rolls dice, which a script that has run out would refuse.
  await scriptDice(table.pages.gm, {}, "min");
  for (const kinds of [KINDS.slice(0, 1), KINDS]) {
    await table.pages.gm.evaluate(tidy, [before, kinds]);
    await table.settle();
  }
}

/** Runs a suite, and leaves the world as it found it. Returns, for each trial, whether it agreed. */
export async function runSuite(table: Table, suite: Suite, gmName: string, interrupted: AbortSignal) {
  const gm = await table.join("gm", { name: gmName });
  const reason = await gm.evaluate(obstacle);
  if (reason) throw new Problem(reason);
  await table.settle();
  const before = await gm.evaluate(remember);
  try {
    await gm.evaluate(arrange);
    for (const [seat, options] of Object.entries(suite.seats)) await table.join(seat, options);
    const results = [await attempt(table, { name: "every page starts with no error", run: table.settle }, true)];
    for (const trial of suite.trials) {
      if (interrupted.aborted) throw new Problem("Interrupted.");
      results.push(await attempt(table, trial, suite.forbidsErrors));
      if (suite.sweepsBetween) await sweep(table, before);
    }
    return results;
  } finally {
    await sweep(table, before).catch((error) => console.error(`The world may not be tidy: ${messageOf(error)}`));
    for (const page of Object.values(table.pages)) if (page !== gm) await page.close();
    await gm.evaluate(tidy, [before, ["User"]]);
    await gm.evaluate(restore, before);
  }
}
