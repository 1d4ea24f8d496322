import { cpSync } from "node:fs";
import { join } from "node:path";
import { codeOf, messageOf, Problem } from "../problem.ts";
import { SYSTEM_ID } from "../project.ts";
import { assertPacksClosed } from "./open-packs.ts";
import { replaceFolder } from "./replace-folder.ts";
import { assertReplaceable, holdsThisSystem } from "./replaceable.ts";

function assertFree(target: string): void {
  assertReplaceable(target);
  assertPacksClosed(target);
}

/** Copies a built system into a Foundry data folder, and returns where it went. */
export async function install(built: string, dataPath: string): Promise<string> {
  if (!holdsThisSystem(built)) throw new Problem(`${built} holds no built system. Run "npm run build" first.`);
  const target = join(dataPath, "Data", "systems", SYSTEM_ID);
  try {
    assertFree(target);
    await replaceFolder(target, (stage) => {
      cpSync(built, stage, { recursive: true });
      // A world may have been launched during the copy.
      assertFree(target);
    });
  } catch (error) {
    throw codeOf(error) ? new Problem(`Could not install into ${target}: ${messageOf(error)}`) : error;
  }
  return target;
}
