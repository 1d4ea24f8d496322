import { isStale } from "../build/stale.ts";
import { DIST, PREVIEW, ROOT } from "../project.ts";
import { runHere } from "../run-here.ts";

if (isStale(DIST, ROOT)) {
  console.log("Building the system…");
  const { buildSystem } = await import("../build/system.ts");
  await buildSystem(DIST);
}
await runHere(PREVIEW, process.argv.slice(2));
