import { beforeAll, beforeEach } from "vitest";
import { scriptDice } from "../support/dice.ts";
import { clearWorld, withNames } from "../support/fight.ts";
import { openTable } from "../support/table.ts";

export const field = (sheet, path) => sheet.locator(`[data-field="${path}"]`);
export const row = (sheet, name) => sheet.locator(".tab.active .td-row").filter({ hasText: name });
export const warning = (page) => page.locator(".notification.warning").first().textContent();

/** Seats a GM (English, dark) and a player (Russian, light) at a world that is emptied before each test. */
export function sheetsTable(generation) {
  const at: any = {
    stored: (name, path) =>
      at.gm.evaluate(([actor, place]) => foundry.utils.getProperty(who(actor)._source, place), [name, path]),

    async click(control, options?) {
      await control.click(options);
      await at.table.settle();
    },

    async open(page, name, tab = "fight", left = 0) {
      await at.table.settle();
      const id = await page.evaluate(
        async ([actor, shown, position]) => {
          const { sheet, limited } = who(actor);
          return (await sheet.render({ force: true, position, tab: limited ? undefined : shown })).id;
        },
        [name, tab, { left, top: 60 }],
      );
      return page.locator(`[id="${id}"]`);
    },
  };

  beforeAll(async () => {
    at.table = await openTable({ generation });
    at.gm = await withNames(await at.table.join("gm"));
    at.player = await withNames(await at.table.join("player1", { lang: "ru" }));
    await at.player.evaluate(() => document.body.classList.replace("theme-dark", "theme-light"));
  });

  beforeEach(async () => {
    await clearWorld(at.gm);
    for (const page of [at.gm, at.player]) await scriptDice(page, {}, "max");
  });
  return at;
}
