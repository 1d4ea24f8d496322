import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { buildSystem } from "../../tools/build/system.ts";

/** The real system: the browser tests' build when they are part of this run, else one for this test file. */
export async function builtSystem() {
  if (process.env.TD_DIST) return process.env.TD_DIST;
  const folder = mkdtempSync(join(tmpdir(), "td-built-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  await buildSystem(join(folder, "dist"));
  return join(folder, "dist");
}
