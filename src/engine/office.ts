import type { Order } from "../ledger/command.ts";
import type { Line } from "../rules/common/line.ts";
import type { Books } from "./books.ts";

/**
 * Time for a write that the last writer sent, before it heard of the change, to arrive. Foundry has no way to refuse a
 * late write, and three messages lie between the two, so a handover is safe while each takes under a third of this.
 */
export const HANDOVER_MS = 500;

/** A message that needs the writer: a card whose plan is open, or a request that is not waiting for Apply. */
export interface Work {
  id: string;
  kind: "plan" | "request";
}

/** What a desk needs from Foundry: who is there, the lease, and the messages that carry work. */
export interface Office {
  /** The books stop, with `WriterChanged`, as soon as `mayWrite` is false. */
  books(mayWrite: () => boolean): Books;
  hasGM(): boolean;
  isActiveGM(): boolean;
  holdsLease(): boolean;
  /** Settles once the last writer can no longer be writing. */
  takeLease(): Promise<void>;

  workAt(id: string): Work | null;
  /** All such work, open plans first and then requests from the oldest. */
  backlog(): Work[];
  isRequest(id: string): boolean;
  /** Throws a `Refusal` for a request that cannot be read. */
  orderIn(request: string): Order;
  closeRequest(request: string, refusal: Line | null): Promise<void>;

  /** Gives a function that cancels the job. */
  after(milliseconds: number, job: () => void): () => void;
  /** Tells the user of an error that no caller is waiting for. */
  readonly report: (error: unknown) => void;
}
