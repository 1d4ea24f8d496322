import type { Card, Name, Plan } from "../ledger/card.ts";
import { diffWorlds } from "../ledger/diff.ts";
import { actorsIn } from "../ledger/phrase.ts";
import { project } from "../ledger/project.ts";
import { invert, type Write } from "../ledger/write.ts";
import type { Action } from "../rules/actions/action.ts";
import { replaying, type Throw } from "../rules/common/dice.ts";
import type { Resolution } from "../rules/common/resolution.ts";
import { resolve, typeOf } from "../rules/resolve.ts";
import type { Books } from "./books.ts";

/** What a resolution starts from: a new order, or a card that is being applied or amended. */
export interface Draft extends Pick<Card, "action" | "roller" | "mode" | "lang"> {
  throws: readonly Throw[];
  earlier: Card | null;
  /** Keep the consequences back until the GM presses Apply. */
  hold: boolean;
}

export interface Settlement {
  card: Card;
  plan: Plan;
  resolution: Resolution;
}

function namesOn(resolution: Resolution, { actor }: Action): Name[] {
  const mentioned = resolution.steps.flatMap(({ line, cover }) => [...actorsIn(line), ...actorsIn(cover ?? "")]);
  const uuids = new Set([actor, ...mentioned]);
  return resolution.world.actors
    .filter(({ uuid }) => uuids.has(uuid))
    .map(({ uuid, name, hidden }) => ({ uuid, name, hidden }));
}

/** Dice that this run had no use for stay on the card, so that no amendment can get them thrown afresh. */
function allThrows({ throws }: Resolution, recorded: readonly Throw[]): Card["throws"] {
  const unused = recorded.filter(({ name }) => !throws.some((thrown) => thrown.name === name));
  return [...throws, ...unused.map((thrown) => ({ ...thrown, secret: true }))];
}

/**
 * Runs an action's rule and works out what to write. For an earlier card, the rule runs over the world as it was before
 * that card, with the card's dice, and only the difference from the present is written. Gives `null` when the edit that
 * set an automatic action off has been overwritten.
 */
export async function settle(books: Books, draft: Draft): Promise<Settlement | null> {
  const { earlier, roller, mode, lang } = draft;
  const type = typeOf(draft.action);
  const present = books.snapshot(draft.action);
  const action = { ...draft.action, ...(present.combat && { combat: present.combat.uuid }) };
  const origin = project(present, earlier?.writes.map(invert) ?? []);
  if (earlier?.state !== "done" && !type.rewind(origin, action)) return null;

  const resolution = await resolve(origin, action, replaying(draft.throws, books.dice), books.newId);
  const consequences = diffWorlds(origin, resolution.world);
  // An offer is used up at once even when the rest waits, or it could be rolled for again.
  const isBookkeeping = ({ uuid }: Write): boolean => uuid === action.answers;
  const held = draft.hold && !consequences.every(isBookkeeping);
  const writes = held ? consequences.filter(isBookkeeping) : consequences;

  const announced = earlier?.announced ?? [];
  const events = resolution.events.filter(
    ({ name, actor }) => !held && !announced.some((fired) => fired.name === name && fired.actor === actor),
  );
  const { steps, success, targetNumber, offer, lacksOther } = resolution;
  const card: Card = {
    ...{ state: held ? "held" : "done", action, roller, mode, lang, steps, success, targetNumber, offer, lacksOther },
    throws: allThrows(resolution, draft.throws),
    names: namesOn(resolution, action),
    offerTaken: earlier?.offerTaken ?? false,
    round: earlier ? earlier.round : (present.combat?.round ?? null),
    writes,
    announced: [...announced, ...events],
    answered: earlier?.answered ?? [],
    plan: null,
    conflict: null,
  };
  const pending = diffWorlds(present, held ? project(origin, writes) : resolution.world);
  const fallback = earlier ?? { state: "held", writes: [], announced: [] };
  return { card, plan: { writes: pending, events, fallback }, resolution };
}
