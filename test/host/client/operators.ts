import { splitKey } from "../common/changes.ts";
import { isPlain } from "../common/objects.ts";
import { generation } from "./version.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

function rewrite(value, entry) {
  if (Array.isArray(value)) return value.map((inner) => rewrite(inner, entry));
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => entry(key, inner)));
}

/** Turns this version's way to delete and replace into the host's own, and refuses the other version's. */
export function toInternal(changes) {
  return rewrite(changes, (key, value) => {
    const [operator] = splitKey(key);
    if (operator && generation === 14) throw new Error(`"${key}" is deprecated in v14: use _del or _replace`);
    if (operator === "-=" && value !== null) throw new Error(`The value of "${key}" must be null`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, toInternal(value.value)];
    return [key, toInternal(value)];
  });
}

export function toPublic(changes) {
  if (generation === 13) return changes;
  return rewrite(changes, (written, value) => {
    const [operator, key] = splitKey(written);
    if (operator === "-=") return [key, new ForcedDeletion()];
    return [key, operator ? new ForcedReplacement(value) : toPublic(value)];
  });
}
