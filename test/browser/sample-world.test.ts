import { expect, test } from "vitest";
import { GENERATIONS, openTable } from "../support/table.ts";

test.each(GENERATIONS)(
  "the preview on v%i holds one sample fight, even if a player comes first",
  async (generation) => {
    const table = await openTable({ generation, empty: false });
    for (const user of ["player1", "gm"] as const) {
      const page = await table.join(user, { lang: "ru" });
      const fights = await page.evaluate(() => game.combats.map(({ round, combatants }) => [round, combatants.size]));
      expect(fights).toEqual([[1, 6]]);
    }
    await table.close();
  },
);
