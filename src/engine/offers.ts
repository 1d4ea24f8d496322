import type { Offer } from "../rules/common/world.ts";
import { findCombat } from "./actors.ts";

/** An attack older than this many messages is forgotten. */
const RECENT = 50;

/** The oldest attack that an actor has still to defend against this round, from one attacker if one is named. */
export function pendingAttack(actor: string, attacker: string | undefined): { uuid: string; offer: Offer } | null {
  for (const message of game.messages.contents.slice(-RECENT)) {
    const { card, uuid } = message;
    const offer = card?.state === "done" && !card.offerTaken && message.isContentVisible ? card.offer : null;
    if (!card || offer?.kind !== "defend" || offer.actor !== actor || (attacker ?? offer.other) !== offer.other)
      continue;
    if ((findCombat(card.action.combat)?.round ?? null) === card.round) return { uuid, offer };
  }
  return null;
}
