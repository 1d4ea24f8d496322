function extend(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

/** Adds what Foundry adds to the language, and takes away what a player on a plain-HTTP address lacks. */
export function preparePrimitives() {
  delete Navigator.prototype.locks;
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;

  extend(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });
  extend(Number, {
    isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
  });
  extend(Array, { fromRange: (count, min = 0) => Array.from({ length: count }, (_, index) => index + min) });
  extend(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
  extend(Set.prototype, {
    first() {
      return this.values().next().value;
    },
  });
  for (const name of ["map", "filter", "find", "some", "every", "reduce"]) {
    extend(Set.prototype, {
      [name](...args) {
        const result = [...this][name](...args);
        return name === "map" || name === "filter" ? new Set(result) : result;
      },
    });
  }
}
