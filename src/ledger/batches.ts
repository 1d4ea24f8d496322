import type { EmbeddedWrite, SetWrite, StatusWrite, Write } from "./write.ts";

/** Writes that Foundry takes in one call. */
export type Batch = [SetWrite, ...SetWrite[]] | [StatusWrite] | [EmbeddedWrite, ...EmbeddedWrite[]];

const EMBEDDED = /^(?<parent>.+)\.(?<documentName>Item|Combatant)\.(?<id>[^.]+)$/;

export function embeddedParts(uuid: string): { parent: string; documentName: string; id: string } | null {
  const { parent, documentName, id } = EMBEDDED.exec(uuid)?.groups ?? {};
  return parent && documentName && id ? { parent, documentName, id } : null;
}

function batchKey(write: Write): string {
  if (write.op === "status") return `status ${write.uuid} ${write.status}`;
  if (write.op !== "set") return `${write.op} ${write.uuid} ${write.documentName}`;
  const embedded = embeddedParts(write.uuid);
  return embedded ? `set ${embedded.parent} ${embedded.documentName}` : `set ${write.uuid}`;
}

/** Things arrive before they leave, so a reload in between loses nothing. The combat is last: it sets the turn. */
function stage(write: Write): number {
  if (write.op === "set" && /^Combat\.[^.]+$/.test(write.uuid)) return 4;
  return ["create", "set", "status", "delete"].indexOf(write.op);
}

/** Groups a plan so that each document is updated once. */
export function batchesOf(writes: readonly Write[]): Batch[] {
  const batches = new Map<string, Write[]>();
  for (const write of writes.toSorted((a, b) => stage(a) - stage(b))) {
    const key = batchKey(write);
    const batch = batches.get(key);
    if (batch) batch.push(write);
    else batches.set(key, [write]);
  }
  // The key holds the operation, so every batch is of one kind.
  return [...batches.values()] as Batch[];
}
