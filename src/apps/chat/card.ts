import { t } from "../../compat/i18n.ts";
import { currentViewer } from "../../engine/actors.ts";
import type { Card } from "../../ledger/card.ts";
import { viewCard, type CardButton } from "../../ledger/view.ts";
import { aimButton } from "./aim.ts";
import { commandButton, type Button } from "./button.ts";
import type { Face } from "./face.ts";
import { defendButton, freeAttackButtons } from "./offers.ts";

type Message = ChatMessage.Implementation;

/** How each of a view's buttons is drawn. One may become several, as a free attack does with two weapons in hand. */
const BUTTONS: Record<CardButton, (message: Message, card: Card) => Button | Button[]> = {
  defend: defendButton,
  freeAttack: freeAttackButtons,
  aim: aimButton,
  apply: (message) => commandButton("apply", () => message.apply()),
  discard: (message) => commandButton("discard", () => message.discard()),
  undo: (message) => commandButton("undo", () => message.undo()),
};

/** `null` when this user may not see the card. Throws when its record is mangled. */
export function cardFace(message: Message): Face | null {
  const { card } = message;
  // Core hides a blind message from its author only when it has rolls.
  if ((message.blind || card?.mode === "blind") && !game.user.isGM) return null;
  if (!card) throw new Error("The card has no record.");
  const view = viewCard(card, currentViewer(), t);
  return { ...view, buttons: view.buttons.flatMap((name) => BUTTONS[name](message, card)) };
}
