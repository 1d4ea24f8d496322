import type { Action } from "../rules/actions/action.ts";
import { isPossible, type Throw } from "../rules/common/dice.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { listOf, oneOf, record, text, whole } from "../rules/common/shape.ts";
import { readAction } from "../rules/resolve.ts";
import type { Mode } from "./card.ts";

/** What a client asks of the writer. It holds dice and choices, never changes. */
export type Command =
  | { type: "act"; action: Action; throws: Throw[] }
  | { type: "undo" | "apply" | "discard"; card: string }
  | { type: "aim"; card: string; other: string };

/** A command with what the server vouches for, its author, and how they want to be answered. */
export interface Order {
  /** The id for the card, if it makes one. It is fixed beforehand, so that an order is never answered twice. */
  id: string;
  author: string;
  mode: Mode;
  lang: string;
  command: Command;
}

const NUMBERS = listOf(whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));

function readThrow(value: unknown, field: string): Throw {
  const thrown = record({ name: text, faces: NUMBERS, results: NUMBERS })(value, field);
  if (!isPossible(thrown)) throw new Refusal("TD.Refusal.ImpossibleDice");
  return thrown;
}

export const readThrows = listOf(readThrow);

export function readCommand(value: unknown): Command {
  const { type } = record({ type: oneOf(["act", "undo", "apply", "discard", "aim"]) })(value, "request");
  if (type === "act") return { type, ...record({ action: readAction, throws: readThrows })(value, "request") };
  if (type === "aim") return { type, ...record({ card: text, other: text })(value, "request") };
  return { type, ...record({ card: text })(value, "request") };
}
