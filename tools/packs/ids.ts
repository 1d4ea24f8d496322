import { createHash } from "node:crypto";
import { SYSTEM_ID } from "../project.ts";

/** Worlds link to pack documents by id, so this derivation must never change. */
export function idOf(...path: string[]): string {
  return createHash("sha256").update(path.join("/")).digest("hex").slice(0, 16);
}

export function flagsOf(key: string, more: Record<string, unknown> = {}): Record<string, unknown> {
  return { [SYSTEM_ID]: { key, ...more } };
}
