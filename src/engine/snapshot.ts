import { itemStates, talentStates } from "../data/item/state.ts";
import { isFromNewerVersion } from "../data/model.ts";
import type { Action } from "../rules/actions/action.ts";
import { Refusal } from "../rules/common/refusal.ts";
import type { ActorState, CombatState, Fighter, World } from "../rules/common/world.ts";
import { currentOptions } from "../settings/settings.ts";
import { appearanceOf, combatantOf, findActor, findCombat, sideOf, statusesOf } from "./actors.ts";

function actorState(actor: Actor.Implementation, combatant: Combatant.Implementation | null): ActorState | null {
  const common = {
    uuid: actor.uuid,
    ...appearanceOf(actor, combatant),
    side: sideOf(actor),
    statuses: statusesOf(actor),
    items: itemStates(actor),
    talents: talentStates(actor),
  };
  if (actor.isOfType("borg")) {
    return { ...common, type: "borg", system: actor.system._source, effective: actor.system.toObject(false) };
  }
  if (actor.isOfType("glog")) {
    return { ...common, type: "glog", system: actor.system._source, effective: actor.system.toObject(false) };
  }
  if (actor.isOfType("creature")) {
    return { ...common, type: "creature", system: actor.system._source, effective: actor.system.toObject(false) };
  }
  return null;
}

function fighterOf(combatant: Combatant.Implementation): Fighter {
  const { initiative, defeated, hidden } = combatant;
  const actor = combatant.actor?.uuid ?? null;
  return { id: combatant.id ?? "", actor, hidden, initiative, defeated, system: combatant.placement };
}

function combatState(combat: Combat.Implementation): CombatState {
  const { uuid, round, turn } = combat;
  return { uuid, round, turn, system: combat.record, fighters: combat.combatants.contents.map(fighterOf) };
}

function answeredBy({ answers }: Action): World["answered"] {
  const card = game.messages.get(answers?.replace(/^ChatMessage\./, "") ?? "")?.card;
  if (!card || !answers) return null;
  const { offer = null, ask = null } = card.state === "done" ? card : {};
  return { uuid: answers, offer, ask, system: { offerTaken: card.offerTaken, answeredBy: card.answeredBy } };
}

/** The world as plain data: the actors that an action names, and everyone in their fight. Rules never change it in place. */
export function snapshot(action: Action): World {
  const combat =
    findCombat(action.combat) ??
    (combatantOf(findActor(action.other)) ?? combatantOf(findActor(action.actor)))?.parent ??
    null;
  const involved = new Map<string, ActorState | null>();
  for (const combatant of combat?.combatants ?? []) {
    if (combatant.actor) involved.set(combatant.actor.uuid, actorState(combatant.actor, combatant));
  }
  for (const actor of [
    action.actor,
    action.other,
    ...(action.party ?? []),
    ...(action.omens ?? []).map(({ actor }) => actor),
  ].map(findActor)) {
    if (actor && !involved.has(actor.uuid)) involved.set(actor.uuid, actorState(actor, combatantOf(actor)));
  }
  if ([action.actor, action.other].some((uuid) => isFromNewerVersion(findActor(uuid)?.system))) {
    throw new Refusal("TD.Migration.ReadOnly");
  }
  return {
    actors: [...involved.values()].filter((state) => state !== null),
    combat: combat && combatState(combat),
    answered: answeredBy(action),
    fights: game.combats.contents.map(({ uuid }) => uuid),
    time: game.time.worldTime,
    options: currentOptions(),
  };
}
