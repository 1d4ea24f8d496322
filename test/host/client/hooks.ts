import { fail } from "./faults.ts";
import { strict } from "./strict.ts";

const events = {};
let lastId = 0;

function on(hook, fn, { once = false } = {}) {
  if (["renderChatMessage", "getChatLogEntryContext"].includes(hook)) throw new Error(`The ${hook} hook is deprecated`);
  (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
  return lastId;
}

function off(hook, which) {
  const at = events[hook]?.findIndex(({ id, fn }) => id === which || fn === which) ?? -1;
  if (at >= 0) events[hook].splice(at, 1);
}

function run({ hook, id, fn, once }, args) {
  if (once) off(hook, id);
  try {
    return fn(...args);
  } catch (error) {
    return fail(error);
  }
}

const listeners = (hook) => [...(events[hook] ?? [])];

export const Hooks = strict("Hooks", {
  events,
  on,
  off,
  once: (hook, fn) => on(hook, fn, { once: true }),
  call: (hook, ...args) => listeners(hook).every((listener) => run(listener, args) !== false),
  callAll(hook, ...args) {
    for (const listener of listeners(hook)) run(listener, args);
    return true;
  },
  onError: (_location, error) => fail(error),
});
