export const isPlain = (value) =>
  value !== null && typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Instances of classes are shared, not copied, as in Foundry. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map((entry) => deepClone(entry));
  if (value instanceof Date) return new Date(value);
  return isPlain(value) ? mapValues(value, (entry) => deepClone(entry)) : value;
}

export function equals(a, b) {
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((entry, i) => equals(entry, b[i]));
  if (a instanceof Set) return b instanceof Set && a.size === b.size && [...a].every((entry) => b.has(entry));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

export function getProperty(object, path: string) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" && key in at ? at[key] : undefined), object);
}

export function setProperty(object, path: string, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const holder = keys.reduce((at, key) => (at[key] ??= {}), object);
  if (last in holder && holder[last] === value) return false;
  holder[last] = value;
  return true;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, entry] of Object.entries(value)) setProperty(expanded, path, expandObject(entry));
  return expanded;
}

export function flattenObject(object) {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isPlain(value) && Object.keys(value).length
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

/** Makes `target` equal to `next` while its nested objects keep their identity, which nested models rely on. */
export function overwrite(target, next) {
  for (const key of Object.keys(target)) if (!(key in next)) delete target[key];
  for (const [key, value] of Object.entries(next)) {
    if (isList(value) && isList(target[key])) target[key].splice(0, Infinity, ...value);
    else target[key] = isPlain(value) && isPlain(target[key]) ? overwrite(target[key], value) : value;
  }
  return target;
}

/** An array of anything but documents. */
const isList = (value) => Array.isArray(value) && !value.some((entry) => entry?._id);

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");

export const isValidId = (id) => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);

export function isNewerVersion(version, than) {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}
