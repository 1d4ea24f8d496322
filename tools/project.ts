import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const SYSTEM_ID = "triumph-and-doom";
export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

export const ROOT = resolve(fileURLToPath(new URL("..", import.meta.url)));
export const DIST = join(ROOT, "dist");
/** Like this file, the bundled installer lies one folder below the root, so `ROOT` holds in it too. */
export const INSTALLER = join(ROOT, ".cache", "installer.mjs");
export const PREVIEW = join(ROOT, "test", "host", "preview.ts");

/** npm runs scripts from the project's root, but a path that the user typed starts where they typed it. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? process.cwd(), path);
}
