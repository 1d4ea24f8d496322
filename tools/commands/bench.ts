import { join } from "node:path";
import { isStale } from "../build/stale.ts";
import { buildSystem } from "../build/system.ts";
import { DIST, ROOT } from "../project.ts";
import { runHere } from "../run-here.ts";
import { ensureChromium } from "../testing/ensure-chromium.ts";

process.env.TD_CHROMIUM = ensureChromium();
if (isStale(DIST, ROOT)) await buildSystem(DIST);
await runHere(join(ROOT, "test", "bench", "main.ts"), process.argv.slice(2));
