import { language } from "../compat/i18n.ts";
import type { Mode } from "../ledger/card.ts";
import type { Command, Order } from "../ledger/command.ts";
import { NeedsGM, WriterChanged } from "./books.ts";
import { carryOut, inTurn, isWriter } from "./desk.ts";
import { execute } from "./execute.ts";
import { foundryBooks } from "./foundry-books.ts";
import { sendRequest } from "./requests.ts";

export interface Route {
  /** The roller may write it even with a GM online, as it changes nothing and is for their eyes alone. */
  alone?: boolean;
  /** With no GM to write it, it is left for the next one to catch up with. */
  droppable?: boolean;
}

async function writtenHere(order: Order, { alone = false, droppable = false }: Route): Promise<boolean> {
  const writer = isWriter();
  if (!writer && !alone && game.users.activeGM) return false;
  try {
    await inTurn(() => (writer ? carryOut(order) : execute(foundryBooks(false), order)));
    return true;
  } catch (error) {
    if (error instanceof NeedsGM) return droppable;
    if (error instanceof WriterChanged) return false;
    throw error;
  }
}

/**
 * Gets a command to whoever writes it. Gives the card once it is written, the request if it has to wait for a GM, or
 * `null` when nothing came of it.
 */
export async function submit(
  command: Command,
  mode: Mode,
  route: Route = {},
): Promise<ChatMessage.Implementation | null> {
  const order = { id: foundry.utils.randomID(), author: game.user.id, mode, lang: language(), command };
  const waiting = (await writtenHere(order, route)) ? null : await sendRequest(order);
  return waiting ?? game.messages.get("card" in command ? command.card : order.id) ?? null;
}
