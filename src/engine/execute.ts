import { batchesOf } from "../ledger/batches.ts";
import type { Card, CardState } from "../ledger/card.ts";
import type { Order } from "../ledger/command.ts";
import { invert } from "../ledger/write.ts";
import type { Action } from "../rules/actions/action.ts";
import type { Throw } from "../rules/common/dice.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { typeOf } from "../rules/resolve.ts";
import { requireOmenFits, withOmen, withOmensRecounted } from "./amend.ts";
import { requireAuthority, requireFittingDice, requireGM, requireOwnDice, vouchFor } from "./authority.ts";
import { NeedsGM, type Books } from "./books.ts";
import { commit, finishPlan, requireUntouched } from "./plan.ts";
import { isBookkeeping, settle, type Draft, type Settlement } from "./settle.ts";

function waitsForApply(books: Books, action: Action): boolean {
  return typeOf(action).holdable && books.snapshot({ kind: action.kind, args: {} }).options.waitForApply;
}

/** A player who writes with no GM online may touch only what is theirs, and never throws a creature's secret dice. */
function requireReach(books: Books, { consequences, resolution }: Settlement): void {
  if (books.isGM(books.user)) return;
  const foreign = consequences.some(({ uuid }) => !books.owns(books.user, uuid));
  if (foreign || resolution.throws.some(({ secret }) => secret)) throw new NeedsGM();
}

async function act(books: Books, order: Order, action: Action, throws: Throw[], approved: boolean): Promise<void> {
  if (books.findCard(order.id)) return void (await settledCard(books, order.id));
  requireAuthority(books, order.author, action);
  requireOwnDice(action, throws);
  const { author: roller, mode, lang } = order;
  const hold = !approved && waitsForApply(books, action);
  const settlement = await settle(books, { action, roller, mode, lang, throws, earlier: null, hold });
  if (!settlement) return;
  const { card, plan, resolution } = settlement;
  requireFittingDice(throws, resolution.throws);
  const [batch, another] = batchesOf(plan.writes);
  if (typeOf(action).automatic && !batch) return;
  requireReach(books, settlement);

  // A single write cannot be left half done, so with nothing to tell it needs no card.
  const isSilent = typeOf(action).automatic && !another && card.steps.every(({ kind }) => kind === "title");
  books.checkLease();
  await (isSilent && batch ? books.write(batch) : commit(books, order.id, card, plan));
}

/** A card that is safe to build on: vouched for, and with no plan left open. */
export async function settledCard(books: Books, id: string): Promise<Card> {
  const found = books.findCard(id);
  if (!found) throw new Refusal("TD.Refusal.CardGone");
  if (!books.isGM(books.user) && found.author !== books.user) throw new NeedsGM();
  const card = vouchFor(books, found.card, found.author);
  if (!card.plan) return card;
  await finishPlan(books, id, card, card.plan);
  return settledCard(books, id);
}

function requireState(card: Card, ...allowed: CardState[]): void {
  if (!allowed.includes(card.state)) throw new Refusal(`TD.Refusal.CardIs.${card.state}`);
}

async function rerun(books: Books, id: string, earlier: Card, changes: Partial<Draft>): Promise<void> {
  requireUntouched(books, earlier);
  const settlement = await settle(books, { ...earlier, earlier, hold: false, ...changes });
  if (!settlement) throw new Refusal("TD.Refusal.MomentPassed");
  requireReach(books, settlement);
  await commit(books, id, settlement.card, settlement.plan);
}

async function takeBack(books: Books, id: string, card: Card): Promise<void> {
  requireUntouched(books, card);
  const plan = { writes: card.writes.map(invert), events: [], fallback: { state: card.state } };
  await commit(books, id, { ...card, state: card.state === "held" ? "discarded" : "undone" }, plan);
}

/**
 * Carries out one order, on the writer. It throws a `Refusal` before anything is written, or not at all. `approved` says
 * that a GM has already pressed Apply on the request.
 */
export async function execute(books: Books, order: Order, approved = false): Promise<void> {
  const { command, author } = order;
  if (command.type === "act") return act(books, order, command.action, command.throws, approved);
  if (command.type === "create") return books.createCharacter(author, order.id, command.recipe, order.lang);
  if (command.type !== "aim" && command.type !== "omen") requireGM(books, author);

  const card = withOmensRecounted(books, await settledCard(books, command.card));
  if (card.orders.includes(order.id)) return;
  const answering = { ...card, orders: [...card.orders, order.id] };
  // An amendment waits for Apply like anything else, unless the GM has already let the card take effect.
  const hasTakenEffect = !card.writes.every((write) => isBookkeeping(card.action, write));
  const hold = !approved && !hasTakenEffect && waitsForApply(books, card.action);
  switch (command.type) {
    case "aim": {
      requireAuthority(books, author, card.action);
      requireState(card, "done", "held");
      if (!card.lacksOther) throw new Refusal("TD.Refusal.AlreadyAimed");
      const action = { ...card.action, other: command.other, combat: undefined };
      return rerun(books, command.card, answering, { action, hold });
    }
    case "omen":
      requireOmenFits(books, author, card, command);
      return rerun(books, command.card, answering, { ...withOmen(card, command), hold });
    case "apply":
      requireState(card, "held");
      return rerun(books, command.card, answering, {});
    case "discard":
      requireState(card, "held");
      return takeBack(books, command.card, answering);
    case "undo":
      requireState(card, "done", "held");
      return takeBack(books, command.card, answering);
  }
}
