export function seeded(seed: number) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return async (_name, faces: readonly number[]) => faces.map((size) => 1 + Math.floor(next() * size));
}

/** Dice by name, each showing 1 unless the script says otherwise. `thrown` gets each name with its sizes. */
export function scripted(script: Record<string, number | number[]>, thrown: Record<string, string> = {}) {
  return async (name: string, faces: readonly number[]) => {
    thrown[name] = `${faces.length}d${faces[0]}`;
    const given = script[name] ?? 1;
    return faces.map((_, index) => (Array.isArray(given) ? given[index] : given));
  };
}

export const noDice = async (name) => {
  throw new Error(`Nothing should be thrown, but ${name} was`);
};
