import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Every file under a folder, sorted, without dotfiles. A missing folder has none. */
export function filesUnder(folder: string, extension = ""): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path, extension) : [path];
    })
    .filter((path) => path.endsWith(extension))
    .sort();
}

export function writeFile(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function readJson(path: string): unknown {
  // Editors on Windows may save a byte order mark, which JSON.parse refuses.
  return JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
