import axe from "axe-core";
import { expect } from "vitest";

/** Fails on any serious or critical violation in the system's open sheets and dialogs. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run(".triumph-and-doom.application .window-content");
    const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    return grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect(found).toEqual([]);
}
