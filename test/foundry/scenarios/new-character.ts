import { assertSame, type Trial } from "../trial.ts";
import { allSee, dice } from "./stage.ts";

/** Makes a character, and gives it a weapon for its sheet to show. */
async function createAndOpen(options) {
  const actor = await game.system.api.createCharacter(options);
  const equipped = actor.items.size > 0;
  const [{ id }] = await actor.createEmbeddedDocuments("Item", [
    { name: "Club", type: "weapon", system: { equipped: true } },
  ]);
  await actor.sheet.render({ force: true });
  const canStrike = actor.sheet.element.querySelector(`[data-item-id="${id}"] [data-action="attack"]`) !== null;
  await actor.sheet.close();
  return { owned: actor.isOwner, equipped, canStrike };
}

function borg() {
  const { type, system } = game.actors.getName("Cole");
  return [type, system.hp.value, system.hp.max, system.abilities.toughness.value, system.coins.silver];
}

function glog() {
  const { type, system } = game.actors.getName("Dara");
  const { value, mod } = system.abilities.constitution;
  return {
    type,
    rolled: value > 10,
    mod: mod === Math.floor((value - 10) / 2),
    unhurt: system.hp.value === system.hp.max,
  };
}

export const newCharacter: Trial = {
  name: "a new character is made from the compendiums in each rule set, and its sheet opens",
  async run(table) {
    const { gm, player1 } = table.pages;
    const whole = { owned: true, equipped: true, canStrike: true };
    await dice(table, {}, "max");
    assertSame(
      "a player's Borg character",
      await player1.evaluate(createAndOpen, { ruleset: "borg", name: "Cole" }),
      whole,
    );
    await allSee(table, "the best Borg rolls", borg, ["borg", 11, 11, 3, 120]);

    const peasant = { ruleset: "glog", name: "Dara", origin: "peasant" };
    assertSame("the GM's GLOG character", await gm.evaluate(createAndOpen, peasant), whole);
    await allSee(table, "the best GLOG rolls", glog, { type: "glog", rolled: true, mod: true, unhurt: true });
  },
};
