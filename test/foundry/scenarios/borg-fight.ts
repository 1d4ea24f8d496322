import { assertSame, type Trial } from "../trial.ts";
import { allSee, dice, stageFight } from "./stage.ts";

function listen() {
  globalThis.heard = [];
  for (const hook of ["triumph", "crash", "broken"]) Hooks.on(`triumph-and-doom.${hook}`, () => void heard.push(hook));
}

export const borgFight: Trial = {
  name: "a Borg fight goes through Triumph, Crash, Broken, morale and Undo",
  async run(table) {
    const { gm, player1: ash, player2: bram } = table.pages;
    const undo = (id) => gm.evaluate(async (card) => void (await game.messages.get(card).undo()), id);
    const ghouls = () => [1, 2, 3].map((number) => health(`Ghoul ${number}`));
    await stageFight(table, { type: "borg", ghoul: { morale: 7, armorTier: 1 }, ghouls: 3 });
    await gm.evaluate(listen);
    await dice(table, {}, "max");
    await gm.evaluate(async () => {
      await who("Ghoul 1").update({ "system.leader": true });
      await fight().startCombat();
    });
    await allSee(table, "the start", () => [fight().round, fight().system.ruleset], [1, "borg"]);

    await dice(table, { 20: [20], 10: [2], 2: [1] });
    const triumph = await ash.evaluate(async () => {
      const { success, targetNumber } = (await swing("Ash", "Ghoul 2")).system;
      return [success, targetNumber];
    });
    assertSame("the card of a Triumph", triumph, [true, 12]);
    await allSee(table, "a Triumph's double damage, less armor", ghouls, ["9", "6", "9"]);
    await allSee(table, "the armor after it", () => [2, 3].map((n) => who(`Ghoul ${n}`).system.armorTier), [0, 1]);

    await dice(table, { 20: [1] });
    await bram.evaluate(async () => void (await swing("Bram", "Ghoul 2")));
    await allSee(table, "a sword after a Crash", () => who("Bram").items.getName("Sword").system.broken, true);

    await dice(table, { 20: [2], 8: [8], 4: [1, 2] });
    await gm.evaluate(async () => void (await who("Ghoul 2").attack({ target: who("Bram") })));
    await table.settle();
    const defense = await bram.evaluate(async () => (await who("Bram").defend({ attacker: who("Ghoul 2") })).id);
    await allSee(table, "a Broken character", () => health("Bram"), "0 unconscious");
    await undo(defense);
    await allSee(table, "Broken, undone", () => health("Bram"), "6");

    await dice(table, { 20: [15], 10: [10], 2: [1], 6: [4, 4, 1] });
    const kill = await ash.evaluate(async () => (await swing("Ash", "Ghoul 1")).id);
    await allSee(table, "morale after the leader's death", ghouls, ["0 dead", "6 fleeing", "9 fleeing"]);
    await undo(kill);
    await allSee(table, "the death and the flight, undone", ghouls, ["9", "6", "9"]);
    assertSame("the hooks on the GM's page", await gm.evaluate(() => heard), ["triumph", "crash", "broken"]);
  },
};
