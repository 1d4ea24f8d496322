import { splitKey } from "../common/changes.ts";
import * as objects from "../common/objects.ts";
import { Collection } from "./collection.ts";
import { toInternal } from "./operators.ts";
import { sanitize } from "./sanitize.ts";
import { parseUuid } from "./uuid.ts";
import { generation } from "./version.ts";

const { deepClone, equals, expandObject, getProperty, isPlain } = objects;

function merge(target, other, options, insert) {
  const { overwrite = true, recursive = true, insertValues = true, performDeletions, applyOperators } = options;
  for (const [written, value] of Object.entries(other)) {
    const [operator, key] = performDeletions || applyOperators ? splitKey(written) : ["", written];
    if (operator === "-=") delete target[key];
    else if (operator) target[key] = value;
    else if (!(key in target)) {
      if (insert) target[key] = isPlain(value) ? merge({}, value, options, true) : value;
    } else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, options, insertValues);
    else if (overwrite) target[key] = value;
  }
  return target;
}

export function mergeObject(original, other = {}, options = {}) {
  const { inplace = true, insertKeys = true } = options;
  const target = inplace ? original : deepClone(original);
  if (Object.keys(target).some((key) => key.includes("."))) objects.overwrite(target, expandObject(target));
  const changes = expandObject(other);
  return merge(target, options.applyOperators ? toInternal(changes) : changes, options, insertKeys);
}

function diffObject(original, other, { inner = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    if (isPlain(value) && isPlain(original[key])) {
      const nested = diffObject(original[key], value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!equals(original[key], value)) diff[key] = value;
  }
  return diff;
}

function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

function holderOf(object, path) {
  const at = path in object ? -1 : path.lastIndexOf(".");
  const holder = at < 0 ? object : getProperty(object, path.slice(0, at));
  const key = path.slice(at + 1);
  return holder && typeof holder === "object" && key in holder ? { holder, key } : null;
}

function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((type) => value instanceof type)?.name ?? "Unknown";
}

function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Renumbers every sibling, which is one of the answers that Foundry may give. */
function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore } = {}) {
  const order = siblings.filter((entry) => entry !== source).sort((a, b) => a[sortKey] - b[sortKey]);
  const before = sortBefore ?? (source[sortKey] || 0) > (target?.[sortKey] || 0);
  const at = order.indexOf(target);
  order.splice(at < 0 ? order.length : at + (before ? 0 : 1), 0, source);
  return order.map((entry, index) => ({ target: entry, update: { [sortKey]: (index + 1) * 100000 } }));
}

class Semaphore {
  #last = Promise.resolve();
  constructor(max = 1) {
    if (max !== 1) throw new Error("The test host models only a Semaphore of one");
  }
  add(task, ...args) {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => {});
    return result;
  }
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  diffObject,
  expandObject,
  getProperty,
  getType,
  isEmpty,
  mergeObject,
  parseUuid,
  performIntegerSort,
  cleanHTML: sanitize,
  flattenObject: objects.flattenObject,
  isNewerVersion: objects.isNewerVersion,
  randomID: objects.randomID,
  setProperty: objects.setProperty,
  duplicate: (value) => JSON.parse(JSON.stringify(value)),
  escapeHTML: (text) => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]),
  hasProperty: (object, path) => Boolean(object && path && holderOf(object, path)),
  isSubclass: (child, parent) => child === parent || child?.prototype instanceof parent,
  deleteProperty(object, path) {
    const found = holderOf(object, path);
    return found !== null && delete found.holder[found.key];
  },
  ...(generation === 14 ? { equals, isPlainObject: isPlain } : { objectsEqual: equals }),
};
