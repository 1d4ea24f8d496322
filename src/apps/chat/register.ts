import { t } from "../../compat/i18n.ts";
import { cardFace } from "./card.ts";
import { loadCardTemplate, paint, type Face } from "./face.ts";
import { redrawFreeAttacks } from "./offers.ts";
import { hideAtFirst, requestFace } from "./request.ts";

type Message = ChatMessage.Implementation;

function faceOf(message: Message): Face | null {
  return message.isOfType("request") ? requestFace(message) : cardFace(message);
}

/** An author can edit their message into anything, and one bad message must not stop the log from drawing. */
function safeFaceOf(message: Message): Face | null {
  try {
    return faceOf(message);
  } catch (error) {
    console.warn(`Message ${message.id ?? ""} cannot be read.`, error);
    return { state: "unreadable", title: t("TD.Chat.Unreadable"), buttons: [] };
  }
}

function draw(message: Message, element: HTMLElement): void {
  if (message.type !== "card" && message.type !== "request") return;
  if (message.isOfType("request") && !message.system.waiting) hideAtFirst(element);
  const content = element.querySelector<HTMLElement>(".message-content");
  const face = message.isContentVisible ? safeFaceOf(message) : null;
  if (content && face) paint(content, message.id ?? "", face);
}

export function registerChat(): void {
  loadCardTemplate();
  Hooks.on("renderChatMessageHTML", draw);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, redrawFreeAttacks);
}
