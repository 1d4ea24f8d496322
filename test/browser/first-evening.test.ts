import { expect, test } from "vitest";
import { scriptDice } from "../support/dice.ts";
import { openTable } from "../support/table.ts";

const WORDS = {
  en: {
    character: "Roll a character",
    rules: "Read the rules",
    adventure: "Our Daily Bread",
    fight: "Fight: the yard",
    bring: "Create and add to the fight",
    loaf: "Runaway loaf",
  },
  ru: {
    character: "Создать персонажа",
    rules: "Открыть правила",
    adventure: "Хлеб насущный",
    fight: "Бой: двор",
    bring: "Создать и ввести в бой",
    loaf: "Колобок",
  },
};
const welcome = (page) => page.locator("#chat .td-welcome");
const press = (place, name) => place.getByRole("button", { name }).click();
const close = (window) => window.locator('[data-action="close"]').click();
const messages = (page) => page.evaluate(() => game.messages.size);

test.each([
  [13, "en", "borg"],
  [14, "ru", "glog"],
])("a GM clicks from a new world to the first fight on v%i, in %s, under %s", async (generation, lang, ruleset) => {
  const words = WORDS[lang];
  const table = await openTable({ generation, firstStart: true });
  const gm = await table.join("gm", { lang });

  await welcome(gm).locator(`[data-welcome="${ruleset}"]`).click();
  await expect.poll(() => welcome(gm).locator('[aria-pressed="true"]').getAttribute("data-welcome")).toBe(ruleset);
  await press(welcome(gm), words.character);
  const sheet = gm.locator(".application.triumph-and-doom.sheet");
  await sheet.locator('[data-action="joinFight"]').click();
  await table.settle();
  await close(sheet);
  expect(await gm.evaluate(() => game.actors.map(({ type }) => type))).toEqual([ruleset]);
  const hero = await gm.evaluate(() => game.actors.contents[0].name);

  const journal = gm.locator(".journal-sheet");
  await press(welcome(gm), words.rules);
  await close(journal);
  await journal.waitFor({ state: "detached" });
  await press(welcome(gm), words.adventure);
  await journal.locator(".content-link", { hasText: words.fight }).click();
  await scriptDice(gm, { 4: [1] }, "max");
  await gm.locator('.roll-table-sheet [data-action="drawResult"]').click();
  await press(gm.locator("#chat"), words.bring);
  await table.settle();
  await gm.locator('#sidebar-tabs [data-tab="combat"]').click();
  await gm.locator('#combat [data-action="startCombat"]').click();
  await table.settle();
  const fight = await gm.evaluate(() => {
    const { round, system, combatants } = game.combats.contents[0];
    return { round, ruleset: system.ruleset, names: combatants.map(({ name }) => name).sort() };
  });
  expect(fight).toEqual({ round: 1, ruleset, names: [hero, `${words.loaf} 1`, `${words.loaf} 2`].sort() });
  await table.close();
});

test("the welcome comes once, to GMs only, in each reader's language", async () => {
  const table = await openTable({ firstStart: true });
  const player = await table.join("player1");
  const [gm, tab] = await Promise.all([table.join("gm"), table.join("gm")]);
  await welcome(gm).waitFor();
  const other = await table.join("gm2", { lang: "ru" });
  await table.reload(tab);
  await table.settle();
  expect(await messages(gm)).toBe(1);
  expect(await welcome(gm).innerText()).toContain(WORDS.en.rules);
  expect(await welcome(other).innerText()).toContain(WORDS.ru.rules);
  expect(await player.locator(".chat-message:visible").count()).toBe(0);

  await press(welcome(other), "ГЛОГ");
  await expect.poll(() => welcome(gm).locator('[aria-pressed="true"]').innerText()).toContain("GLOG");

  await gm.locator('#chat [data-action="deleteMessage"]').click();
  await table.settle();
  await table.reload(gm);
  await table.settle();
  expect(await messages(gm)).toBe(0);
  await table.close();
});
