import { scriptDice } from "../../support/dice.ts";
import type { Table } from "../table.ts";
import { assertSame, isSame } from "../trial.ts";

const LOOKS = 40;

async function createFight({ type, hero, ghoul, ghouls }) {
  const character = (name, user) =>
    Actor.create({
      name,
      type,
      system: { hp: { value: 6, max: 6 }, ...hero },
      ownership: { [game.users.getName(user).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      items: [{ name: "Sword", type: "weapon", system: { damage: "d10", equipped: true } }],
    });
  const party = [await character("Ash", "player1"), await character("Bram", "player2")];
  const system = { hp: { value: 9, max: 9 }, morale: null, attacks: [{ name: "Claws", damage: "d8" }], ...ghoul };
  const enemy = await Actor.create({ name: "Ghoul", type: "creature", system });
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const figures = [
    ...party.map(({ id, name }) => ({ name, actorId: id, actorLink: true, disposition: FRIENDLY })),
    ...Array.fromRange(ghouls, 1).map((n) => ({ name: `Ghoul ${n}`, actorId: enemy.id, disposition: HOSTILE })),
  ];
  const scene = await Scene.create({ name: "Crypt", active: true });
  const placed = figures.map((figure, index) => ({ ...figure, x: 1000 + index * 100, y: 1000 }));
  const tokens = await scene.createEmbeddedDocuments("Token", placed);
  const combat = await Combat.create({ scene: scene.id, active: true });
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return combat.id;
}

function installNames(combatId) {
  globalThis.fight = () => game.combats.get(combatId);
  globalThis.who = (name) => fight().scene.tokens.getName(name).actor;
  globalThis.health = (name) => [who(name).system.hp.value, ...who(name).statuses].join(" ");
  globalThis.swing = (name, target) =>
    who(name).attack({ weapon: who(name).items.getName("Sword"), target: who(target) });
}

/**
 * Ash (player1) and Bram (player2), with 6 hit points and a d10 sword, face unlinked ghouls with 9 and d8 claws.
 * Every page gets `fight()`, `who(name)`, `health(name)` and `swing(name, target)`.
 */
export async function stageFight({ pages, settle }: Table, cast) {
  const combatId = await pages.gm.evaluate(createFight, cast);
  await Promise.all(Object.values(pages).map((page) => page.evaluate(installNames, combatId)));
  await settle();
}

/** Every page gets the same script, so that a scenario need not know who throws which die. */
export async function dice({ pages }: Table, script, otherwise?) {
  await Promise.all(Object.values(pages).map((page) => scriptDice(page, script, otherwise)));
}

/** Waits until `look` gives `expected` on every page. */
export async function allSee({ pages, settle }: Table, what: string, look, expected) {
  for (const [seat, page] of Object.entries(pages)) {
    for (let tries = 0; tries < LOOKS && !isSame(await page.evaluate(look), expected); tries++) await settle();
    assertSame(`${what}, as ${seat} sees it`, await page.evaluate(look), expected);
  }
  await settle();
}
