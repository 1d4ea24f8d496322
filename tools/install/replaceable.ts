import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isRecord, readJson } from "../files.ts";
import { Problem } from "../problem.ts";
import { SYSTEM_ID } from "../project.ts";

const DESKTOP_LITTER = new Set([".DS_Store", "Thumbs.db", "desktop.ini"]);

function isEmptyFolder(folder: string): boolean {
  return readdirSync(folder).every((name) => DESKTOP_LITTER.has(name));
}

export function holdsThisSystem(folder: string): boolean {
  try {
    const manifest = readJson(join(folder, "system.json"));
    return isRecord(manifest) && manifest.id === SYSTEM_ID;
  } catch {
    return false;
  }
}

function reasonToKeep(folder: string): string | undefined {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return "is a symbolic link";
  if (!stats.isDirectory()) return "is a file";
  if (existsSync(join(folder, ".git"))) return "is a git checkout";
  if (isEmptyFolder(folder)) return undefined;
  if (!holdsThisSystem(folder)) return "holds something other than Triumph & Doom";
  if (existsSync(join(folder, "src"))) return "holds source code";
  return undefined;
}

/** Only nothing, an empty folder or an earlier copy of the built system may be replaced. */
export function assertReplaceable(folder: string): void {
  const reason = reasonToKeep(folder);
  if (reason) throw new Problem(`${folder} ${reason}, so it was left alone. Move it away or choose another folder.`);
}
