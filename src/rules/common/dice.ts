/** One named throw, such as `test` or `damage`: the size of each die and what it showed. */
export interface Throw {
  name: string;
  faces: number[];
  results: number[];
  /** It comes from a card that a player wrote, so it never stands for a creature's secret dice. */
  claimed?: true;
}

/** Where rules get their dice: Foundry's `Roll` in play, a card's record on replay, a script in tests. */
export type DiceSource = (name: string, faces: readonly number[], secret: boolean) => Promise<number[]>;

export function fits(thrown: Throw, faces: readonly number[]): boolean {
  return thrown.faces.length === faces.length && thrown.faces.every((size, index) => size === faces[index]);
}

/** Whether real dice of those sizes could show those results. */
export function isPossible({ faces, results }: Throw): boolean {
  const shows = (result: number, size = 0): boolean => Number.isInteger(result) && result >= 1 && result <= size;
  return results.length === faces.length && results.every((result, index) => shows(result, faces[index]));
}

/** Repeats the recorded throws, and asks `fresh` for any that are missing or were made with other dice. */
export function replaying(record: readonly Throw[], fresh: DiceSource): DiceSource {
  return async (name, faces, secret) => {
    const recorded = record.find(
      (thrown) => thrown.name === name && fits(thrown, faces) && !(secret && thrown.claimed),
    );
    return recorded?.results ?? fresh(name, faces, secret);
  };
}

/** Stands in for dice that are not thrown, when a rule is run only to see what it would ask for. */
export const placeholderDice: DiceSource = (_name, faces) => Promise.resolve(faces.map((size) => Math.ceil(size / 2)));
