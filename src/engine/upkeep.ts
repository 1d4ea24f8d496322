import { perform } from "./perform.ts";

let last: Promise<unknown> = Promise.resolve();

function isOnTimer(actor: Actor.Implementation): boolean {
  if (actor.isOfType("borg") && actor.system.dizzyUntil !== null) return true;
  return actor.isCharacter() && (actor.system.broken.rounds > 0 || actor.system.broken.diesAt !== null);
}

function charactersOnTimers(): string[] {
  const unlinked = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter((token) => !token.actorLink && game.actors.get(token.actorId ?? "")?.type !== "creature");
  return [...game.actors.contents, ...unlinked.flatMap((token) => token.actor ?? [])]
    .filter((actor) => isOnTimer(actor))
    .map(({ uuid }) => uuid);
}

/**
 * Lets timers and the order of a fight catch up with the round and the clock. It looks only at how things stand, so it
 * does not matter who calls it, how often, or how late.
 */
export function catchUp(combat?: Combat.Implementation): Promise<unknown> {
  const run = (): Promise<unknown> | null => {
    const party = charactersOnTimers();
    return combat || party.length > 0 ? perform({ kind: "upkeep", combat: combat?.uuid, party }) : null;
  };
  last = last.then(run, run);
  return last;
}

export async function catchUpEverything(): Promise<void> {
  for (const combat of game.combats.contents.filter(({ started }) => started)) await catchUp(combat);
  await catchUp();
}
