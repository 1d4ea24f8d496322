// `await`, JSON and Playwright probe every object for these, so their absence is no mistake of the system's.
const PROBES = new Set(["then", "toJSON", "constructor", "nodeType", "length", "inspect", "$$typeof", "__esModule"]);

/** Wraps a namespace so that reading a name that the host does not model throws instead of giving `undefined`. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(
        `${name}.${key} is absent or deprecated in this Foundry version, or not modelled by the test host`,
      );
    },
  });
}
