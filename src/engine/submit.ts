import { language } from "../compat/i18n.ts";
import type { Mode } from "../ledger/card.ts";
import type { Command } from "../ledger/command.ts";
import type { Route } from "./desk.ts";
import { desk } from "./foundry-office.ts";
import { sendRequest } from "./requests.ts";

/**
 * Gets a command to whoever writes it. Gives the card once it is written, the request if it has to wait for a GM, or
 * `null` when nothing came of it.
 */
export async function submit(command: Command, mode: Mode, route?: Route): Promise<ChatMessage.Implementation | null> {
  const order = { id: foundry.utils.randomID(), author: game.user.id, mode, lang: language(), command };
  const waiting = (await desk.tryHere(order, route)) ? null : await sendRequest(order);
  return waiting ?? game.messages.get("card" in command ? command.card : order.id) ?? null;
}
