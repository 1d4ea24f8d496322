import { assertSame, type Trial } from "../trial.ts";
import { allSee, dice, stageFight } from "./stage.ts";

const turn = () => `${fight().round} ${fight().system.phase} ${fight().combatant?.name}`;
const magic = () => ({ ghoul: health("Ghoul 1"), ash: health("Ash"), dice: who("Ash").system.magicDice.value });

async function castEmber() {
  const card = await who("Ash").cast({ spell: who("Ash").items.getName("Ember"), dice: 2, target: who("Ghoul 1") });
  return [card.system.success, card.system.targetNumber];
}

export const glogRound: Trial = {
  name: "a GLOG round is declared and acted, with a spell and Doom",
  async run(table) {
    const { gm, player1: ash, player2: bram } = table.pages;
    async function scriptInitiative(rolls) {
      const names = await gm.evaluate(() => fight().combatants.map(({ name }) => name));
      await dice(table, { 20: names.map((name) => rolls[name]) });
    }
    async function endTurn(page, next) {
      await page.evaluate(async () => void (await fight().nextTurn()));
      await allSee(table, "the next turn", turn, next);
    }

    await stageFight(table, { type: "glog", hero: { magicDice: { value: 3, max: 3 } }, ghouls: 1 });
    await scriptInitiative({ Ash: 17, "Ghoul 1": 9, Bram: 4 });
    await gm.evaluate(async () => {
      await who("Ash").createEmbeddedDocuments("Item", [
        { name: "Sorcery", type: "skill", system: { level: 1, casting: true } },
        { name: "Ember", type: "spell", system: { damage: "[sum]" } },
      ]);
      await fight().startCombat();
    });
    await allSee(table, "the first to declare", turn, "1 declare Bram");
    await endTurn(bram, "1 declare Ghoul 1");
    await endTurn(gm, "1 declare Ash");
    await endTurn(ash, "1 act Ash");

    await dice(table, { 20: [5], 6: [2, 5] });
    assertSame("the card of a spell", await ash.evaluate(castEmber), [true, 11]);
    await allSee(table, "a spell that burns one die", magic, { ghoul: "2", ash: "6", dice: 2 });

    // The Doom of a sum of 8 deals d4.
    await dice(table, { 20: [19], 6: [2, 6], 4: [2] });
    assertSame("the card of a failed spell", await ash.evaluate(castEmber), [false, 11]);
    await allSee(table, "Doom", magic, { ghoul: "2", ash: "4", dice: 1 });
    await endTurn(ash, "1 act Ghoul 1");

    await dice(table, { 20: [4], 8: [3] });
    await gm.evaluate(async () => void (await who("Ghoul 1").attack({ target: who("Bram") })));
    await allSee(table, "a creature's hit", () => health("Bram"), "3");
    await endTurn(gm, "1 act Bram");
    await scriptInitiative({ Ash: 3, "Ghoul 1": 12, Bram: 15 });
    await endTurn(bram, "2 declare Ash");
  },
};
