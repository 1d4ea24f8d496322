import { named } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import type {
  ActorState,
  BorgCharacter,
  Character,
  Creature,
  GlogCharacter,
  ItemState,
  Offer,
} from "../common/world.ts";
import type { Action } from "./action.ts";

/** The target or attacker, or `null` when the action names none. */
export function otherOf(resolution: Resolution, action: Action): ActorState | null {
  if (action.other === undefined) return null;
  const other = resolution.find(action.other);
  if (!other) throw new Refusal("TD.Refusal.TargetGone");
  return other;
}

export function opponentOf(resolution: Resolution, action: Action): ActorState | null {
  if (action.other !== undefined && action.other === action.actor) throw new Refusal("TD.Refusal.SelfTarget");
  return otherOf(resolution, action);
}

/** A Borg character and a GLOG one cannot harm each other. */
export function requireSameRuleset(actor: ActorState, other: ActorState | null): void {
  const types = [actor.type, other?.type];
  if (types.includes("borg") && types.includes("glog")) throw new Refusal("TD.Refusal.MixedRulesets");
}

export function characterOf(resolution: Resolution, action: Action): Character {
  const actor = resolution.actor(action.actor);
  if (actor.type === "creature") throw new Refusal("TD.Refusal.CharactersOnly", { actor: named(actor) });
  return actor;
}

export function borgCharacterOf(resolution: Resolution, action: Action): BorgCharacter {
  const actor = resolution.actor(action.actor);
  if (actor.type !== "borg") throw new Refusal("TD.Refusal.BorgOnly", { actor: named(actor) });
  return actor;
}

export function glogCharacterOf(resolution: Resolution, action: Action): GlogCharacter {
  const actor = resolution.actor(action.actor);
  if (actor.type !== "glog") throw new Refusal("TD.Refusal.GlogOnly", { actor: named(actor) });
  return actor;
}

/** A GLOG character, or a creature where GLOG is being played. */
export function playsGlog(resolution: Resolution, actor: ActorState): boolean {
  return actor.type === "creature" ? resolution.ruleset === "glog" : actor.type === "glog";
}

export function creatureOf(resolution: Resolution, action: Action): Creature {
  const actor = resolution.actor(action.actor);
  if (actor.type !== "creature") throw new Refusal("TD.Refusal.CreaturesOnly", { actor: named(actor) });
  return actor;
}

/** Uses up the offer that the action answers, if it answers one. */
export function takeOffer(resolution: Resolution, action: Action, kind: Offer["kind"]): Offer | null {
  if (action.answers === undefined) return null;
  const { offer, system } = resolution.world.answered ?? {};
  const fits = offer?.kind === kind && offer.actor === action.actor && (offer.other ?? action.other) === action.other;
  if (!fits || !system || system.offerTaken) throw new Refusal("TD.Refusal.OfferClosed");
  system.offerTaken = true;
  return offer;
}

export function itemOf(actor: ActorState, id: string): ItemState {
  const item = actor.items.find((each) => each.id === id);
  if (!item) throw new Refusal("TD.Refusal.NotTheirItem", { actor: named(actor) });
  return item;
}
