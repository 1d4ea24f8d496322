import { updateDocument } from "../compat/documents.ts";
import { t } from "../compat/i18n.ts";
import { SYSTEM_ID } from "../compat/system.ts";
import { CardModel } from "../data/card.ts";
import type { Card, Mode } from "../ledger/card.ts";
import { modeOf, recipientsOf, STRANGER, type Recipients } from "../ledger/privacy.ts";
import { viewCard } from "../ledger/view.ts";
import type { HookEvent } from "../rules/common/resolution.ts";
import { appearanceOf, findActor } from "./actors.ts";
import { rollJson } from "./dice.ts";
import { inert } from "./text.ts";

export function recipients(mode: Mode, roller: string, author: string): Recipients {
  const gms = game.users.contents.filter((user) => user.isGM).map((user) => user.id);
  return recipientsOf(mode, roller, author, gms);
}

/** Built from the actor alone: core's `getSpeaker` would consult the writer's canvas. */
export function speakerFor(uuid: string | undefined): ChatMessage.SpeakerData | undefined {
  const actor = findActor(uuid);
  const appearance = actor && appearanceOf(actor);
  if (!appearance || appearance.hidden) return undefined;
  const { token } = actor;
  return { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: appearance.name };
}

/** What a chat export or another module reads. Each viewer's card is drawn over it, so it holds what anyone may know. */
function contentOf(card: Card): string {
  const { title, outcome, events } = viewCard(card, STRANGER, t);
  const lines = card.mode === "blind" ? [] : [outcome ?? [], events].flat().map(({ text }) => text);
  return [title, ...lines].map((text) => `<p>${inert(text)}</p>`).join("");
}

function rollsOf(card: Card | null): string[] {
  return card?.throws.filter(({ secret }) => !secret).map(rollJson) ?? [];
}

export async function storeCard(id: string, card: Card): Promise<void> {
  const message = game.messages.get(id);
  // An author can edit their message, so a GM who builds on a player's card takes it over.
  const author = message?.author?.isGM ? message.author.id : game.user.id;
  const rolls = rollsOf(card);
  const data = {
    author,
    content: contentOf(card),
    system: CardModel.sourceOf(card),
    ...recipients(modeOf(card), card.roller, author),
  };
  if (!message) {
    const speaker = speakerFor(card.action.actor);
    await ChatMessage.create({ ...data, _id: id, type: "card", rolls, ...(speaker && { speaker }) }, { keepId: true });
  } else if (message.type === "card") {
    await updateDocument(message, { ...data, ...(rolls.join() !== rollsOf(message.card).join() && { rolls }) });
  }
  if (!game.messages.get(id)?.card) throw new Error(`Card ${id} could not be stored, so nothing was written.`);
}

export function announce(id: string, events: readonly HookEvent[]): void {
  const card = game.messages.get(id);
  for (const { name, actor: uuid } of events) {
    const actor = findActor(uuid);
    if (actor && card) Hooks.callAll(`${SYSTEM_ID}.${name}`, actor, card);
  }
}
