import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "../../tools/files.ts";
import { assertPacksClosed } from "../../tools/install/open-packs.ts";
import { replaceFolder } from "../../tools/install/replace-folder.ts";
import { Problem } from "../../tools/problem.ts";
import { buildFixture } from "../contract/build-fixture.ts";

const titleIn = (folder) => existsSync(join(folder, "system.json")) && readJson(join(folder, "system.json")).title;

/** Installs the small system that the contract checks run in, and returns where it went. */
export async function installFixture(dataPath: string | undefined) {
  if (!dataPath) throw new Problem("Found no Foundry data folder. Name it with --data-path DIR.");
  const target = join(dataPath, "Data", "systems", "contract");
  const built = await buildFixture();
  try {
    if (existsSync(target) && titleIn(target) !== titleIn(built)) {
      throw new Problem(`${target} holds something other than the fixture, so it was left alone.`);
    }
    assertPacksClosed(target);
    await replaceFolder(target, (stage) => cpSync(built, stage, { recursive: true }));
    return target;
  } finally {
    rmSync(built, { recursive: true });
  }
}
