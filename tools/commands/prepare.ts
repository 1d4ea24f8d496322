// Makes what the npm package holds. It prints nothing, because scripts read the output of "npm pack".
import { buildSystem } from "../build/system.ts";
import { DIST, INSTALLER, ROOT } from "../project.ts";
import { bundleInstaller } from "../release/installer.ts";
import { assertOneVersion } from "../release/version.ts";

assertOneVersion(ROOT);
await buildSystem(DIST);
await bundleInstaller(INSTALLER);
