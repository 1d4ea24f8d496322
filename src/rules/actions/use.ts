import { stopBleeding } from "../common/broken.ts";
import { applyEffects, requireRollable } from "../common/effects.ts";
import { heal, requireAble, requireAlive } from "../common/health.ts";
import { carriedItems } from "../common/inventory.ts";
import { line, named } from "../common/line.ts";
import { plainText } from "../common/plain-text.ts";
import { useOnce, usesLeft } from "../common/provisions.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { text } from "../common/shape.ts";
import { CURABLE } from "../common/stored.ts";
import { hasStatus, setStatus, type ActorState } from "../common/world.ts";
import { defineAction } from "./action.ts";
import { itemOf, otherOf, requireSameRuleset } from "./parties.ts";

function cure(resolution: Resolution, patient: ActorState, ailment: string): void {
  const status = CURABLE.find((each) => each === ailment);
  if (!status || !hasStatus(patient, status)) return;
  if (status === "bleeding" && patient.type !== "creature") {
    if (patient.system.hp.value === 0) heal(resolution, patient, 1);
    return stopBleeding(resolution, patient);
  }
  setStatus(patient, status, false);
  if (status === "dizzy" && patient.type === "borg") patient.system.dizzyUntil = null;
  const news = line("TD.Goods.Cured", { actor: named(patient), status: line(`TD.Status.${status}`) });
  resolution.say("event", news, { tone: "good" });
}

/** Uses up a consumable. One that does no harm works on its user, unless they have targeted a friend. */
export const use = defineAction({
  args: { item: text },
  ownDice: ["damage", "healing"],
  affectsOther: true,
  holdable: true,
  async rule(resolution, action, args) {
    const [user, other] = [resolution.actor(action.actor), otherOf(resolution, action)];
    const item = itemOf(user, args.item);
    requireAble(user);
    if (item.type !== "gear" || !item.system.consumable) throw new Refusal("TD.Refusal.NotUsable", { item: item.name });
    if (usesLeft(item) === 0) throw new Refusal("TD.Refusal.UsedUp", { item: item.name });
    if (!carriedItems(user).includes(item)) throw new Refusal("TD.Refusal.NotCarried", { item: item.name });
    requireRollable(item.name, item.system);
    const target = item.system.damage ? other : other?.side === user.side ? other : user;
    if (target) requireAlive(target);
    if (item.system.damage) requireSameRuleset(user, target);

    useOnce(item);
    const data = { kind: line("TD.Title.Use"), weapon: item.name };
    const aimed = target && target !== user && line("TD.Title.AttackOn", { ...data, target: named(target) });
    resolution.say("title", aimed || line("TD.Title.Attack", data));
    resolution.say("detail", line("TD.Card.AmmunitionLeft", { item: item.name, left: usesLeft(item) }));
    const words = plainText(item.system.description);
    if (words) resolution.say("text", line("TD.Card.Words", { words }));
    await applyEffects(resolution, user, target, item.system);
    if (target) cure(resolution, target, item.system.cures);
  },
});
