const ENEMIES = 4;

async function createParty() {
  const party = [];
  for (const user of game.users.players) {
    const actor = await game.system.api.createCharacter({ ruleset: "borg" });
    await actor.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    await user.update({ character: actor.id });
    party.push(actor);
  }
  return party;
}

/** A band that can lose its nerve shows more of the rules than one that never checks morale. */
async function importEnemy() {
  const bestiary = (lang) => game.packs.get(`${game.system.id}.bestiary-${lang}`);
  const pack = bestiary(game.i18n.lang) ?? bestiary("en");
  const creatures = (await pack.getDocuments()).filter(({ system }) => system.morale !== null && !system.leader);
  const [weakest] = creatures.sort((a, b) => a.system.hp.max - b.system.hp.max);
  return game.actors.importFromCompendium(pack, weakest.id);
}

/** Fills the preview's world with a party, a band of enemies and a fight between them, through Foundry's own calls. */
export async function seedSampleWorld() {
  const party = await createParty();
  const enemy = await importEnemy();
  const scene = await Scene.create({ name: game.i18n.lang === "ru" ? "Перекрёсток" : "Crossroads", active: true });
  const placed = await Promise.all([
    ...party.map((actor, index) => actor.getTokenDocument({ x: 100, y: 100 * index, actorLink: true })),
    ...Array.from({ length: ENEMIES }, (_, index) =>
      enemy.getTokenDocument({ name: `${enemy.name} ${index + 1}`, x: 400, y: 100 * index, actorLink: false }),
    ),
  ]);
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    placed.map((token) => token.toObject()),
  );
  await tokens[party.length].actor.update({ "system.leader": true });
  const combat = await Combat.create({ scene: scene.id, active: true });
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
}
