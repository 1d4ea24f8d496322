// Each function here runs in the Gamemaster's page.

/** What `tidy` and `restore` go back to. */
export function remember() {
  const settings = [...game.settings.settings.values()].filter(
    ({ namespace, scope }) => namespace === game.system.id && scope === "world",
  );
  return {
    name: game.user.name,
    time: game.time.worldTime,
    scene: game.scenes.active?.id,
    uuids: [...game.collections.values()].flatMap((collection) => collection.map(({ uuid }) => uuid)),
    settings: settings.map(({ key }) => [key, game.settings.get(game.system.id, key)]),
  };
}

/** Why the users cannot be set up, if they cannot. */
export function obstacle() {
  const { GAMEMASTER, PLAYER } = CONST.USER_ROLES;
  const others = game.users.filter(({ isSelf }) => !isSelf);
  const roles = { gm2: GAMEMASTER, player1: PLAYER, player2: PLAYER };
  const present = others.find(({ active }) => active);
  const odd = others.find(({ name, role }) => roles[name] !== role);
  if (game.user.role !== GAMEMASTER) return `"${game.user.name}" is not a Gamemaster. Name one with --gm NAME.`;
  if (present) return `"${present.name}" is logged in, and would take part in the test. Log them out.`;
  return odd && `The test makes its own users. Delete "${odd.name}" in User Management.`;
}

/** Gives the world the users that the checks name, and the system's default settings. */
export async function arrange() {
  const { GAMEMASTER, PLAYER } = CONST.USER_ROLES;
  const users = [
    // Of two Gamemasters, the one with the first id is the active one.
    { _id: "z".repeat(16), name: "gm2", role: GAMEMASTER },
    ...["player1", "player2"].map((name) => ({ _id: foundry.utils.randomID(), name, role: PLAYER })),
  ];
  await game.user.update({ name: "gm" });
  for (const user of users) if (!game.users.getName(user.name)) await User.create(user, { keepId: true });
  for (const { namespace, key, config, default: initial } of game.settings.settings.values()) {
    if (namespace !== game.system.id || !config || game.settings.get(namespace, key) === initial) continue;
    await game.settings.set(namespace, key, initial);
  }
}

/** Deletes the new documents of some kinds. */
export async function tidy([{ uuids }, kinds]) {
  for (const kind of kinds) {
    const ids = game.collections
      .get(kind)
      .filter(({ uuid }) => !uuids.includes(uuid))
      .map(({ id }) => id);
    if (ids.length) await getDocumentClass(kind).deleteDocuments(ids);
  }
}

export async function restore({ name, time, scene, settings }) {
  for (const [key, value] of settings) {
    if (game.settings.get(game.system.id, key) !== value) await game.settings.set(game.system.id, key, value);
  }
  if (game.time.worldTime !== time) await game.time.advance(time - game.time.worldTime);
  if (scene) await game.scenes.get(scene).update({ active: true });
  await game.user.update({ name });
}
