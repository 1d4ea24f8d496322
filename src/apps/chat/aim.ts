import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID, template } from "../../compat/system.ts";
import { combatantOf, findActor, sideOf } from "../../engine/actors.ts";
import { markedTarget } from "../../engine/targets.ts";
import type { Card } from "../../ledger/card.ts";
import { Refusal } from "../../rules/common/refusal.ts";
import { isShown } from "../tracker/hidden.ts";
import type { Button } from "./button.ts";

type Message = ChatMessage.Implementation;

function opponentsOf(actor: Actor.Implementation | null): Combatant.Implementation[] {
  if (!actor) return [];
  const place = combatantOf(actor);
  const side = place?.side ?? sideOf(actor);
  const turns = (place?.parent ?? game.combats.viewed)?.turns ?? [];
  return turns.filter((each) => each.actor && each.side !== side && !each.isDefeated && isShown(each));
}

async function pick(title: string, opponents: Combatant.Implementation[]): Promise<Combatant.Implementation | null> {
  const rows = opponents.map(({ id, name, img, initiative }) => ({ id, name, img, initiative }));
  const content = await foundry.applications.handlebars.renderTemplate(template("chat/opponents"), { title, rows });
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    window: { title },
    classes: [SYSTEM_ID],
    position: { width: 320 },
    content,
    ok: { label: "TD.Chat.Button.choose" },
  });
  const chosen: unknown = answer && Reflect.get(answer, "opponent");
  return opponents.find(({ id }) => id === chosen) ?? null;
}

async function aim(message: Message, card: Card, title: string): Promise<unknown> {
  const hasTarget = game.user.targets.size > 0 || markedTarget() !== null;
  const opponents = hasTarget ? [] : opponentsOf(findActor(card.action.actor));
  if (opponents.length === 0) return message.aim();
  const chosen = await pick(title, opponents);
  if (!chosen) return null;
  if (!chosen.actor) throw new Refusal("TD.Refusal.TargetGone");
  return message.aim(chosen.actor);
}

export function aimButton(message: Message, card: Card): Button {
  const label = t(card.action.kind === "defend" ? "TD.Chat.Button.nameAttacker" : "TD.Chat.Button.applyToTarget");
  return { name: "aim", label, icon: "fa-crosshairs", press: () => aim(message, card, label) };
}
