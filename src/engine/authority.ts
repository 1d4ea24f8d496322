import type { Card } from "../ledger/card.ts";
import { readThrows } from "../ledger/command.ts";
import { isSound } from "../ledger/soundness.ts";
import type { Write } from "../ledger/write.ts";
import type { Action } from "../rules/actions/action.ts";
import { fits, type Throw } from "../rules/common/dice.ts";
import { named } from "../rules/common/line.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { readAction, typeOf } from "../rules/resolve.ts";
import type { Books } from "./books.ts";

export function requireGM(books: Books, user: string): void {
  if (!books.isGM(user)) throw new Refusal("TD.Refusal.GMOnly");
}

export function requireAuthority(books: Books, user: string | null, action: Action): void {
  const { authority } = typeOf(action);
  if (authority === "anyone" || books.isGM(user)) return;
  if (authority === "gm" || (!action.actor && !action.party?.length)) throw new Refusal("TD.Refusal.GMOnly");
  const foreign = [action.actor, ...(action.party ?? [])].find((uuid) => uuid && !books.owns(user, uuid));
  if (foreign) throw new Refusal("TD.Refusal.NotOwner", { actor: named({ uuid: foreign }) });
}

/** A request may bring only the roller's own dice, and no omens: those are spent on its card. */
export function requireOwnDice(action: Action, throws: readonly Throw[]): void {
  if (action.omens || throws.some(({ name }) => !typeOf(action).ownDice.includes(name)))
    throw new Refusal("TD.Refusal.ImpossibleDice");
}

/** The dice that a request brought must be the ones that its rule asked for. */
export function requireFittingDice(brought: readonly Throw[], asked: readonly Throw[]): void {
  const misfit = brought.some((thrown) =>
    asked.some(({ name, faces }) => name === thrown.name && !fits(thrown, faces)),
  );
  if (misfit) throw new Refusal("TD.Refusal.WrongDice");
}

/**
 * Authors can edit their own messages, so a card that a player wrote is only a claim. It may touch nothing that they do
 * not own, and its action and dice are checked as a request's are.
 */
export function vouchFor(books: Books, card: Card, author: string | null): Card {
  if (books.isGM(author)) return card;
  if (!isSound(card)) throw new Refusal("TD.Refusal.MangledCard");
  const action = readAction(card.action, "request");
  readThrows(card.throws, "request");
  requireAuthority(books, author, action);
  const spenders = action.omens?.map(({ actor }) => actor) ?? [];
  const { plan } = card;
  const writes: Write[] = [...card.writes, ...(plan?.writes ?? [])];
  const isTheirs = (write: Write): boolean =>
    books.owns(author, write.uuid) && (write.op !== "set" || write.field.startsWith("system."));
  if (!writes.every(isTheirs) || !spenders.every((uuid) => books.owns(author, uuid)))
    throw new Refusal("TD.Refusal.ForeignPlan");
  const { affectsOther, ownDice } = typeOf(action);
  const fallsOnTheirOwn = !affectsOther || (!card.lacksOther && books.owns(author, action.other ?? ""));
  const throws = card.throws
    .filter(({ name }) => fallsOnTheirOwn || ownDice.includes(name.replace(/#\d+$/, "")))
    .map((thrown) => ({ ...thrown, claimed: true as const }));
  // A plan that meets a conflict leaves its fallback on a card that is then the GM's, so that is a claim too.
  const vouched = plan && { ...plan, fallback: vouchFor(books, { ...card, ...plan.fallback, plan: null }, author) };
  return { ...card, action, roller: author ?? card.roller, throws, plan: vouched };
}
