import { join } from "node:path";
import { ROOT } from "../project.ts";
import { runHere } from "../run-here.ts";

await runHere(join(ROOT, "test", "foundry", "main.ts"), process.argv.slice(2));
