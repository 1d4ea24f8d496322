import { rm } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../support/table.ts";
import { buildFixture } from "./build-fixture.ts";
import { openTab } from "./ui-table.ts";

describe.each(GENERATIONS)("the host's own plain lists on v%i", (generation) => {
  let dist, table, gm;

  beforeAll(async () => {
    dist = await buildFixture();
    table = await openTable({ generation, dist });
    gm = await table.join("gm");
  });

  afterAll(async () => {
    await table.close();
    await rm(dist, { recursive: true });
  });

  test("a pack opens, and its entry is imported", async () => {
    await openTab(gm, "compendium");
    await gm.click('[data-pack="contract.things"] a');
    await gm.click('.compendium-directory [data-action="importEntry"]');
    await expect.poll(() => gm.locator("#items .entry-name").allTextContents()).toEqual(["Rope"]);
    await gm.click('.compendium-directory [data-action="close"]');
  });

  test("a journal's link opens a table, which draws to the chat", async () => {
    await gm.evaluate(async () => {
      const results = [{ range: [1, 6], description: "Rain" }];
      const { uuid } = await RollTable.create({ name: "Weather", formula: "1d6", results });
      const pages = [{ name: "Day one", type: "text", text: { content: `<p>@UUID[${uuid}]</p>` } }];
      await JournalEntry.create({ name: "Road", pages });
    });
    await openTab(gm, "journal");
    await gm.click("#journal .entry-name");
    await gm.click(".journal-page-content .content-link");
    await gm.click('.roll-table-sheet [data-action="drawResult"]');
    await expect.poll(() => gm.locator("#chat .chat-log").textContent()).toContain("Rain");
  });

  test("a setting is saved with its own type", async () => {
    await gm.evaluate(async () => {
      const choices = { 1: "Slow", 2: "Fast" };
      game.settings.register("world", "pace", {
        name: "Pace",
        scope: "world",
        config: true,
        type: Number,
        default: 1,
        choices,
      });
      await ui.settings.render();
    });
    await openTab(gm, "settings");
    await gm.selectOption('[name="world.pace"]', "Fast");
    await expect.poll(() => gm.evaluate(() => game.settings.get("world", "pace"))).toBe(2);
  });
});
