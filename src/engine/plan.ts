import { batchesOf, type Batch } from "../ledger/batches.ts";
import type { Card, Plan } from "../ledger/card.ts";
import { GONE, invert, isTurn, standingOf, type Standing, type Write } from "../ledger/write.ts";
import { line } from "../rules/common/line.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { WriterChanged, type Books } from "./books.ts";

function standing(books: Books, write: Write): Standing {
  const current = books.read(write);
  const found = standingOf(write, current);
  return found === "conflict" && isTurn(write) && current !== GONE ? "pending" : found;
}

/** Writes what is still missing of a batch. Gives the write that could not be made, if there is one. */
async function writeBatch(books: Books, batch: Batch): Promise<Write | undefined> {
  books.checkLease();
  const writes: Write[] = batch;
  const blocked = writes.find((write) => standing(books, write) === "conflict");
  const [missing] = batchesOf(writes.filter((write) => standing(books, write) === "pending"));
  if (blocked || !missing) return blocked;
  try {
    await books.write(missing);
  } catch (error) {
    if (error instanceof WriterChanged) throw error;
    return missing[0];
  }
  // Foundry answers a write that a module has cancelled with silence.
  return writes.find((write) => !isTurn(write) && standing(books, write) === "pending");
}

async function writeAll(books: Books, writes: readonly Write[]): Promise<Write | undefined> {
  let blocked = writes.find((write) => standing(books, write) === "conflict");
  for (const batch of batchesOf(writes)) blocked ??= await writeBatch(books, batch);
  return blocked;
}

async function takeBack(books: Books, writes: readonly Write[]): Promise<void> {
  for (const batch of batchesOf(writes.map(invert))) {
    const inverses: Write[] = batch;
    const [made] = batchesOf(inverses.filter((inverse) => standingOf(inverse, books.read(inverse)) === "pending"));
    if (made) await writeBatch(books, made);
  }
}

/**
 * Carries out a card's stored plan, from wherever it had got to, and closes it. It is all or nothing: if someone else
 * has changed one of its fields, the rest is taken back and the card tells the GM which.
 */
export async function finishPlan(books: Books, id: string, card: Card, plan: Plan): Promise<void> {
  const blocked = await writeAll(books, plan.writes);
  if (blocked) await takeBack(books, plan.writes);
  books.checkLease();
  if (blocked) {
    const conflict = line("TD.Card.Conflict", { field: books.describe(blocked) });
    await books.storeCard(id, { ...card, ...plan.fallback, plan: null, conflict });
  } else {
    await books.storeCard(id, { ...card, plan: null });
    books.announce(id, plan.events);
  }
}

/** Stores a card first and writes its consequences after, so that no change is ever without a record. */
export async function commit(books: Books, id: string, card: Card, plan: Plan): Promise<void> {
  books.checkLease();
  const open = plan.writes.length > 0;
  await books.storeCard(id, { ...card, plan: open ? plan : null, conflict: null });
  if (open) await finishPlan(books, id, { ...card, conflict: null }, plan);
  else books.announce(id, plan.events);
}

/** Refuses, naming the field, unless everything that the card wrote is still as it left it. */
export function requireUntouched(books: Books, card: Card): void {
  const changed = card.writes.find((write) => standingOf(write, books.read(write)) !== "applied");
  if (changed) throw new Refusal("TD.Refusal.ChangedSince", { field: books.describe(changed) });
}
