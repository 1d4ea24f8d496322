// Takes the README's picture. The dice are scripted, so it comes out the same until the interface changes.
import { join } from "node:path";
import { DIST, ROOT } from "../../tools/project.ts";
import { closeBrowser, sharedBrowser } from "../support/browser.ts";
import { scriptDice } from "../support/dice.ts";
import { startHost } from "./server/start.ts";

/** Runs in the page. */
async function rollCharacter() {
  const actor = await game.system.api.createCharacter({ ruleset: "borg" });
  await actor.update({ ownership: { [game.users.getName("player1").id]: 3 } });
}

/** Runs in the page. */
async function stageFight() {
  const pack = game.packs.get(`${game.system.id}.bestiary-en`);
  const bestiary = await pack.getDocuments();
  const party = game.actors.contents;
  const [knight, deserter] = await Promise.all(
    ["toll-knight", "deserter"]
      .map((key) => bestiary.find((each) => each.getFlag(game.system.id, "key") === key))
      .map(({ id }) => game.actors.importFromCompendium(pack, id)),
  );
  const scene = await Scene.create({ name: "The toll bridge", active: true });
  const placed = await Promise.all([
    ...[...party, knight].map((actor) => actor.getTokenDocument()),
    ...[1, 2].map((number) => deserter.getTokenDocument({ name: `${deserter.name} ${number}` })),
  ]);
  const sources = placed.map((token) => token.toObject());
  for (const token of await scene.createEmbeddedDocuments("Token", sources)) await token.actor.joinFight();
  await game.combats.contents[0].startCombat();
  for (const message of game.messages.contents) await message.delete();
}

/** Runs in the page. */
async function strikeTheKnight() {
  const [hero, archer] = game.actors.contents;
  await archer.defend({ attacker: game.scenes.active.tokens.getName("Deserter 1") });
  const weapon = hero.items.find(({ type }) => type === "weapon");
  await hero.attack({ weapon, target: game.scenes.active.tokens.getName("Toll knight") });
  await hero.sheet.render({ force: true, position: { left: 12, top: 48, width: 660, height: 700 } });
  const window = { frame: true, positioned: true, title: "Tracker" };
  const position = { left: 684, top: 48, width: 320, height: 700 };
  const tracker = await new CONFIG.ui.combat({ id: "tracker-window", window, position }).render({ force: true });
  tracker.element.classList.add("active");
}

const host = await startHost({ dist: DIST, generation: 13, empty: true });
try {
  const page = await (
    await sharedBrowser()
  ).newPage({ viewport: { width: 1316, height: 760 }, reducedMotion: "reduce" });
  await page.goto(`${host.url}/?user=gm`);
  await page.waitForFunction(() => globalThis.game?.ready);
  const abilities = [...[1, 5, 4, 4], ...[2, 3, 1, 3], ...[5, 5, 6], ...[4, 5, 4]];
  await scriptDice(page, { 6: [3, 4, 1, 1, ...abilities], 12: [3, 4], 10: [10], 4: [3, 3], 100: [7] }, "max");
  await page.evaluate(rollCharacter);
  await scriptDice(page, { 12: [1, 1], 10: [7], 4: [1, 1, 1], 8: [2], 100: [30] }, "max");
  await page.evaluate(rollCharacter);
  await scriptDice(page, { 6: [5, 5, 1, 6, 4, 3, 1] }, "max");
  await page.evaluate(stageFight);
  await scriptDice(page, { 20: [14, 20], 10: [9], 4: [2], 6: [4, 5, 2] }, "max");
  await page.evaluate(strikeTheKnight);
  await page.waitForFunction(() => testHost.isQuiet() && [...document.images].every(({ complete }) => complete));
  // The list that stands in for the canvas would only peep out between the windows.
  const style = "#ui-left { visibility: hidden }";
  const path = join(ROOT, "docs", "images", "first-fight.png");
  await page.screenshot({ path, style, animations: "disabled" });
  console.log(`Wrote ${path}`);
} finally {
  await closeBrowser();
  await host.close();
}
