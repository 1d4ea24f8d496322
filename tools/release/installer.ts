import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../project.ts";

/** Bundles the installer into one file, which plain Node runs with no dependency. */
export async function bundleInstaller(outfile: string): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: [join(ROOT, "tools", "install", "main.ts")],
    outfile,
    bundle: true,
    platform: "node",
    target: "node20",
    format: "esm",
    banner: { js: "#!/usr/bin/env node" },
  });
}
