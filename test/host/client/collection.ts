/** A Map that iterates over its values and has an array's helpers. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}`);
    return super.get(key);
  }
  getName(name, { strict = false } = {}) {
    const found = this.find((entry) => entry.name === name);
    if (strict && !found) throw new Error(`An entry with name ${name} does not exist in the collection`);
    return found;
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  map(change) {
    return this.contents.map(change);
  }
  some(test) {
    return this.contents.some(test);
  }
  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }
  forEach(visit) {
    this.contents.forEach((entry) => visit(entry));
  }
  toJSON() {
    return this.map((entry) => entry?.toJSON?.() ?? entry);
  }
}
