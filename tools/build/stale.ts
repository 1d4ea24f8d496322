import { statSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "../files.ts";

const SOURCES = ["src", "templates", "styles", "lang", "packs", "tools", "system.json", "package-lock.json"];

/** A folder's own time counts too, because that is the only trace of a deleted file. */
function lastChange(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const paths = filesUnder(path).flatMap((file) => [file, join(file, "..")]);
  return Math.max(stats.mtimeMs, ...paths.map((each) => statSync(each).mtimeMs));
}

export function isStale(out: string, root: string): boolean {
  const built = lastChange(join(out, "system.json"));
  return built === 0 || SOURCES.some((source) => lastChange(join(root, source)) > built);
}
