import type { Loose } from "./loose.ts";

declare const Hooks: Loose;

/** Calls back whenever a document of one of these kinds is created, updated or deleted. */
export function watch(documentNames: string[], callback: (document: Loose) => unknown): void {
  for (const name of documentNames) {
    for (const change of ["create", "update", "delete"])
      Hooks.on(change + name, (changed: Loose) => void callback(changed));
  }
}
