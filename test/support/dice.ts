import type { Page } from "playwright-core";

/**
 * Scripts the faces that this page rolls, by die size: `{ 20: [20, 1], 6: [3] }`. It replaces any earlier script.
 * A die that the script does not cover throws, unless `otherwise` says what it shows.
 */
export async function scriptDice(page: Page, script: Record<number, number[]>, otherwise?: "random" | "min" | "max") {
  await page.evaluate(
    ([queues, rest]) => {
      globalThis.scriptedDice = queues;
      foundry.dice.terms.Die.prototype.randomFace = function () {
        const fallback = { random: this.mapRandomFace(Math.random()), min: 1, max: this.faces };
        const face = queues[this.faces]?.shift() ?? fallback[rest];
        if (face === undefined) throw new Error(`The test scripted no face for this d${this.faces}`);
        if (face < 1 || face > this.faces) throw new Error(`A d${this.faces} cannot show ${face}`);
        return face;
      };
    },
    [script, otherwise],
  );
}

/** The scripted faces that nothing has rolled yet; `{}` when all were used. */
export function unusedDice(page: Page): Promise<Record<number, number[]>> {
  return page.evaluate(() => Object.fromEntries(Object.entries(scriptedDice).filter(([, faces]) => faces.length)));
}

/** Makes this page's interactive rolls wait, as for physical dice, until the returned function is called. */
export async function holdDice(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(() => {
    testHost.physicalDice.held = new Promise((resolve) => (testHost.physicalDice.release = resolve));
  });
  return () => page.evaluate(() => testHost.physicalDice.release());
}
