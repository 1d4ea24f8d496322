import type { Options } from "../loose.ts";

function isPlain(value: unknown): value is Options {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Objects merge and arrays append. Documents and functions are kept by reference. */
export function mergeOptions(target: Options, source: Options): Options {
  for (const [key, value] of Object.entries(source)) {
    const known: unknown = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(known) ? known : []), ...value];
    else if (isPlain(value)) target[key] = mergeOptions(isPlain(known) ? known : {}, value);
    else target[key] = value;
  }
  return target;
}
