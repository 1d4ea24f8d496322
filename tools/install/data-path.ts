import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isRecord, readJson } from "../files.ts";
import { messageOf, Problem } from "../problem.ts";
import { typedPath } from "../project.ts";

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function thisComputer(): Computer {
  return { platform: process.platform, home: homedir(), env: process.env };
}

export function usualDataPaths({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  const folders = [env.XDG_DATA_HOME, join(home, ".local", "share"), home];
  return folders.flatMap((folder) => (folder ? join(folder, "FoundryVTT") : []));
}

export function holdsFoundryData(folder: string): boolean {
  return existsSync(join(folder, "Data")) || existsSync(join(folder, "Config", "options.json"));
}

function readOptions(path: string): unknown {
  try {
    return existsSync(path) ? readJson(path) : {};
  } catch (error) {
    throw new Problem(`${path} cannot be read (${messageOf(error)}). Name the data folder with --data-path.`);
  }
}

/** A GM who moves the data folder leaves its new address in the options of the usual one. */
function followOptions(folder: string): string {
  const path = join(folder, "Config", "options.json");
  const options = readOptions(path);
  if (!isRecord(options) || typeof options.dataPath !== "string" || !options.dataPath) return folder;
  const moved = resolve(folder, options.dataPath);
  if (existsSync(moved)) return moved;
  throw new Problem(`${path} points to ${moved}, which does not exist. Connect that drive, or use --data-path.`);
}

function namedFolder(typed: string, home: string): string {
  if (!typed.trim()) throw new Problem("The data path is blank. Name the folder that holds Foundry's Data folder.");
  // A shell leaves the tilde alone in quotes and after an equals sign.
  const folder = typedPath(typed.replace(/^~(?=$|[/\\])/, () => home));
  if (!holdsFoundryData(folder) && existsSync(join(folder, "systems"))) {
    throw new Problem(`${folder} looks like Foundry's Data folder itself. Name the folder that holds it.`);
  }
  return folder;
}

/** The folder that holds Foundry's `Data`, or `undefined` where there is no Foundry. */
export function findDataPath(typed: string | undefined, computer = thisComputer()): string | undefined {
  const named = typed ?? (computer.env.FOUNDRY_VTT_DATA_PATH || undefined);
  if (named !== undefined) return namedFolder(named, computer.home);
  const usual = usualDataPaths(computer).find(holdsFoundryData);
  return usual && followOptions(usual);
}
