import { inspect, isDeepStrictEqual } from "node:util";
import type { Table } from "./table.ts";

/** A contract check or a play scenario. It throws on the first thing that differs. */
export interface Trial {
  name: string;
  source?: string;
  run(table: Table): Promise<void>;
}

export interface Suite {
  /** The users who join the Gamemaster. */
  seats: Record<string, { canvas: boolean }>;
  trials: Trial[];
  /** Whether an error in a page's console is a difference in itself. */
  forbidsErrors: boolean;
  /** Whether each trial needs a world without what the one before left. */
  sweepsBetween: boolean;
}

/** As in vitest's `toEqual`, a key that holds `undefined` counts as absent. */
function defined(value) {
  if (Array.isArray(value)) return value.map(defined);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => (inner === undefined ? [] : [[key, defined(inner)]])),
  );
}

export const isSame = (found, expected) => isDeepStrictEqual(defined(found), defined(expected));

export function assertSame(what: string, found, expected) {
  const show = (value) => inspect(value, { depth: 8, breakLength: Infinity, compact: 8 });
  if (!isSame(found, expected)) throw new Error(`${what}\n  expected: ${show(expected)}\n  found:    ${show(found)}`);
}
