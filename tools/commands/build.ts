import { parseArgs } from "node:util";
import { buildSystem } from "../build/system.ts";
import { DIST, typedPath } from "../project.ts";

const { values } = parseArgs({ options: { out: { type: "string" } } });
const out = values.out ? typedPath(values.out) : DIST;

await buildSystem(out);
console.log(`Built the system in ${out}`);
