import { pendingAttack } from "../engine/offers.ts";
import type { Wish } from "../engine/perform.ts";
import { targetUuid, type Target } from "../engine/targets.ts";
import { named } from "../rules/common/line.ts";
import { Refusal } from "../rules/common/refusal.ts";

/** Turns the arguments of an actor's public methods into actions. Sheets use the same ones to show a roll's chance. */

export interface RollOptions {
  dr?: number;
  modifier?: number;
}

export interface TestOptions extends RollOptions {
  /** A GLOG skill that fits. An attack finds its weapon's by itself. */
  skill?: Item.Implementation | null;
}

export interface CastOptions extends RollOptions {
  /** A spell, an attuned artifact that holds one, or a Borg scroll. */
  spell: Item.Implementation;
  /** How many magic dice; one when absent. */
  dice?: number;
  target?: Target | null;
}

export interface AttackOptions extends TestOptions {
  /** Bare hands when absent, or a creature's own attack. */
  weapon?: Item.Implementation | null;
  /** Which of a creature's attacks; its first when absent. */
  attack?: number;
  target?: Target | null;
}

export interface DefenseOptions extends RollOptions {
  attacker?: Target | null;
  damage?: string;
}

export function actorUuid(actor: Actor.Implementation): string {
  if (actor.pack) throw new Refusal("TD.Refusal.InCompendium", { actor: actor.name });
  return actor.uuid;
}

/** Items on sibling tokens share their ids, so an id alone would not show that an item is someone else's. */
export function ownItemId(
  actor: Actor.Implementation,
  item: Item.Implementation | null | undefined,
): string | undefined {
  if (!item) return undefined;
  if (!(item instanceof Item) || item.parent?.uuid !== actor.uuid) {
    throw new Refusal("TD.Refusal.NotTheirItem", { actor: named(actor) });
  }
  return item.id ?? undefined;
}

export function testWish(
  actor: Actor.Implementation,
  ability: string | undefined,
  { skill, ...args }: TestOptions = {},
): Wish {
  return { kind: "test", actor: actorUuid(actor), args: { ...args, ability, skill: ownItemId(actor, skill) } };
}

export function saveWish(actor: Actor.Implementation, ability: string | undefined, options?: TestOptions): Wish {
  return { ...testWish(actor, ability, options), kind: "save" };
}

export function attackWish(actor: Actor.Implementation, { weapon, skill, target, ...args }: AttackOptions = {}): Wish {
  const items = { weapon: ownItemId(actor, weapon), skill: ownItemId(actor, skill) };
  return { kind: "attack", actor: actorUuid(actor), other: targetUuid(target), args: { ...args, ...items } };
}

export function castWish(actor: Actor.Implementation, { spell, target, ...args }: Partial<CastOptions> = {}): Wish {
  return {
    kind: "cast",
    actor: actorUuid(actor),
    other: targetUuid(target),
    args: { ...args, spell: ownItemId(actor, spell) },
  };
}

/** A defense answers the attack that is waiting for it, if there is one, before it looks at the user's target. */
export function defenseWish(actor: Actor.Implementation, { attacker, ...args }: DefenseOptions = {}): Wish {
  const wish = { kind: "defend", actor: actorUuid(actor), args } as const;
  const given = attacker ? targetUuid(attacker) : undefined;
  if (args.damage) return { ...wish, other: given };
  const pending = attacker === null ? null : pendingAttack(wish.actor, given);
  if (pending) return { ...wish, other: pending.offer.other ?? undefined, answers: pending.uuid };
  return { ...wish, other: targetUuid(attacker) };
}
