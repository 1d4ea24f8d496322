import type { Changes } from "./documents.ts";

/** An update that replaces an object whole, where an ordinary one would merge into it and leave its old keys. */
export function replacing(key: string, value: object): Changes {
  // `_replace` is a global of v14 alone, which the types do not know.
  return game.release.generation >= 14 ? { [key]: (globalThis as any)._replace(value) } : { [`==${key}`]: value };
}
