import type { Order } from "../ledger/command.ts";
import { line, type Line } from "../rules/common/line.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { requireGM } from "./authority.ts";
import { WriterChanged } from "./books.ts";
import { execute, settledCard } from "./execute.ts";
import { foundryBooks } from "./foundry-books.ts";
import { holdsLease, takeLease } from "./lease.ts";
import { closeRequest, orderIn, type Request } from "./requests.ts";
import { attempt } from "./text.ts";

/** How long work may lie untouched before another tab of the active GM takes the writing over. */
const SILENCE_MS = 2500;

let queue: Promise<unknown> = Promise.resolve();
let takingOver = false;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/** One job at a time, so that each reads what the one before it wrote. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => null);
  return result;
}

export function isWriter(): boolean {
  return takingOver || holdsLease();
}

/** Carries out an order as the writer. Apply on a request that was waiting carries out that request. */
export async function carryOut(order: Order): Promise<void> {
  const { command } = order;
  const message = command.type === "apply" ? game.messages.get(command.card) : undefined;
  if (!message?.isOfType("request")) return execute(foundryBooks(true), order);
  requireGM(foundryBooks(true), order.author);
  const refusal = await answer(message, true);
  if (refusal) throw new Refusal(refusal.key, refusal.data);
}

async function answer(request: Request, approved: boolean): Promise<Line | null> {
  let refusal: Line | null = null;
  try {
    const order = orderIn(request);
    await (approved ? execute(foundryBooks(true), order, true) : carryOut(order));
  } catch (error) {
    if (error instanceof WriterChanged) throw error;
    if (!(error instanceof Refusal)) console.error(error);
    refusal = error instanceof Refusal ? error.line : line("TD.Refusal.Failed");
  }
  foundryBooks(true).checkLease();
  await closeRequest(request, refusal);
  return refusal;
}

function isOpenPlan(message: ChatMessage.Implementation): boolean {
  return message.isOfType("card") && message.system.writing;
}

function isDue(message: ChatMessage.Implementation): message is Request {
  return message.isOfType("request") && !message.system.waiting;
}

/** Sees to one message, if it still needs it when its turn comes. */
function attend(id: string): Promise<void> {
  return attempt(() =>
    inTurn(async () => {
      const message = game.messages.get(id);
      if (!message || !holdsLease()) return;
      try {
        if (isOpenPlan(message)) await settledCard(foundryBooks(true), id);
        else if (isDue(message)) await answer(message, false);
      } catch (error) {
        if (!(error instanceof WriterChanged)) throw error;
      }
    }),
  );
}

/** Plans that are half written come before requests, which must see their result. */
function backlog(): string[] {
  const messages = game.messages.contents;
  const requests = messages.filter(isDue).toSorted((a, b) => a.timestamp - b.timestamp);
  return [...messages.filter(isOpenPlan), ...requests].map(({ id }) => id ?? "");
}

/** Makes this tab the writer if its user is the active GM, and finishes what the last writer left. */
export async function takeOver(): Promise<void> {
  if (!game.user.isActiveGM || takingOver) return;
  takingOver = true;
  const lease = inTurn(takeLease).finally(() => (takingOver = false));
  await Promise.all([lease, ...backlog().map(attend)]);
}

/** Called on every client when a card or a request appears or changes. */
export function notice(message: ChatMessage.Implementation): void {
  if (!game.ready || !game.user.isActiveGM) return;
  if (isWriter()) {
    // A player with an open plan began it before this GM came, and is still at it.
    if (isDue(message) || (isOpenPlan(message) && message.author?.isGM)) void attend(message.id ?? "");
    return;
  }
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    if (!isWriter() && backlog().length > 0) void attempt(takeOver);
  }, SILENCE_MS);
}

/** With no GM online, a player who reloaded in the middle of their own plan finishes it. */
export async function finishOwnPlans(): Promise<void> {
  for (const { id } of game.messages.contents.filter((message) => message.isAuthor && isOpenPlan(message))) {
    await inTurn(() => settledCard(foundryBooks(false), id ?? ""));
  }
}
