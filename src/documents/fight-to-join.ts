/** The fight on this user's tracker, else any that is going on. A GM opens one, tied to no scene, if there is none. */
export async function fightToJoin(): Promise<Combat.Implementation | null> {
  const combats = game.combats.contents;
  const found = game.combats.viewed ?? combats.find(({ active }) => active) ?? combats[0];
  if (found || !game.user.isGM) return found ?? null;
  return (await Combat.create({ active: true })) ?? null;
}
