import { borgAttack, planAttack } from "../borg/attack.ts";
import { requireAble, requireAlive } from "../common/health.ts";
import { line, named } from "../common/line.ts";
import { optional, text, whole } from "../common/shape.ts";
import { readyWeapon, spendAmmunition } from "../common/weapon.ts";
import type { ActorState } from "../common/world.ts";
import { defineAction, ROLL_ARGS } from "./action.ts";
import { borgOdds } from "./borg-odds.ts";
import { opponentOf, takeOffer } from "./parties.ts";

/** In Borg a creature does not roll against the party: a character or follower defends instead. */
function asksForDefense(attacker: ActorState, target: ActorState): boolean {
  if (attacker.type !== "creature") return false;
  return target.type === "borg" || (attacker.side === "enemies" && target.side === "party");
}

export const attack = defineAction({
  args: { weapon: optional(text), attack: optional(whole(0, 99)), ...ROLL_ARGS },
  ownDice: ["test", "damage"],
  affectsOther: true,
  holdable: true,
  odds(resolution, action, args) {
    const [attacker, target] = [resolution.actor(action.actor), opponentOf(resolution, action)];
    if (target && asksForDefense(attacker, target)) return null;
    return borgOdds(planAttack({ ...args, attacker, target, weapon: readyWeapon(attacker, args) }));
  },
  async rule(resolution, action, args) {
    const [attacker, target] = [resolution.actor(action.actor), opponentOf(resolution, action)];
    requireAble(attacker);
    if (target) requireAlive(target);
    const weapon = readyWeapon(attacker, args);
    const free = takeOffer(resolution, action, "freeAttack");

    const kind = line(free ? "TD.Title.FreeAttack" : weapon.ranged ? "TD.Title.Shot" : "TD.Title.Melee");
    const data = { kind, weapon: weapon.name };
    const aimed = target && line("TD.Title.AttackOn", { ...data, target: named(target) });
    resolution.say("title", aimed ?? line("TD.Title.Attack", data));
    spendAmmunition(resolution, attacker, weapon);

    if (target && asksForDefense(attacker, target)) {
      resolution.say("outcome", line("TD.Card.MustDefend", { actor: named(target) }));
      resolution.offer = { ...args, kind: "defend", actor: target.uuid, other: attacker.uuid };
    } else {
      await borgAttack(resolution, { ...args, attacker, target, weapon });
    }
  },
});
