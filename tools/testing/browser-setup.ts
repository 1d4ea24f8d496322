import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSystem } from "../build/system.ts";
import { SYSTEM_ID } from "../project.ts";
import { ensureChromium } from "./ensure-chromium.ts";

/** Vitest's global setup for the browser tests. Each run has its own build, so that two runs never collide. */
export default async function setup(): Promise<() => void> {
  process.env.TD_CHROMIUM = ensureChromium();
  const folder = mkdtempSync(join(tmpdir(), `${SYSTEM_ID}-test-`));
  const teardown = (): void => rmSync(folder, { recursive: true, force: true });
  process.env.TD_DIST = join(folder, SYSTEM_ID);
  try {
    await buildSystem(process.env.TD_DIST);
  } catch (error) {
    teardown();
    throw error;
  }
  return teardown;
}
