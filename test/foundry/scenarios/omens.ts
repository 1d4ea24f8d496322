import type { Trial } from "../trial.ts";
import { allSee, dice, stageFight } from "./stage.ts";

const state = () => ({ ghoul: health("Ghoul 1"), omens: ["Ash", "Bram"].map((name) => who(name).system.omens.value) });

async function spend([card, name, use, die]) {
  await game.messages.get(card).spendOmen({ actor: who(name), use, die });
}

export const omens: Trial = {
  name: "omens turn a miss into a hit and reroll its damage, and Undo returns them",
  async run(table) {
    const { gm, player1: ash, player2: bram } = table.pages;
    await stageFight(table, { type: "borg", hero: { omens: { value: 2 } }, ghouls: 1 });
    await dice(table, { 20: [9] });
    const card = await ash.evaluate(async () => (await swing("Ash", "Ghoul 1")).id);
    await allSee(table, "a miss", state, { ghoul: "9", omens: [2, 2] });

    await dice(table, { 10: [3] });
    await ash.evaluate(spend, [card, "Ash", "lowerDR"]);
    await allSee(table, "a lowered DR", state, { ghoul: "6", omens: [1, 2] });

    await dice(table, { 10: [5] });
    await bram.evaluate(spend, [card, "Bram", "reroll", "damage"]);
    await allSee(table, "a friend's reroll", state, { ghoul: "4", omens: [1, 1] });

    await gm.evaluate(async (id) => void (await game.messages.get(id).undo()), card);
    await allSee(table, "the blow, undone", state, { ghoul: "9", omens: [2, 2] });
  },
};
