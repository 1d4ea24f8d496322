import { borgAttack, planAttack, type BorgAttack } from "../borg/attack.ts";
import { requireAble, requireAlive } from "../common/health.ts";
import { line, named } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { optional, text, whole, type Read } from "../common/shape.ts";
import { readyWeapon, spendAmmunition } from "../common/weapon.ts";
import { glogAttack, planGlogAttack, type GlogAttack } from "../glog/attack.ts";
import { defineAction, ROLL_ARGS, type Action } from "./action.ts";
import { borgOdds, glogOdds } from "./odds.ts";
import { opponentOf, takeOffer } from "./parties.ts";

const ARGS = { weapon: optional(text), attack: optional(whole(0, 99)), skill: optional(text), ...ROLL_ARGS };

type Attack = ({ ruleset: "borg" } & BorgAttack) | ({ ruleset: "glog" } & GlogAttack);

function attackOf(resolution: Resolution, action: Action, args: Read<typeof ARGS>): Attack {
  const [attacker, target] = [resolution.actor(action.actor), opponentOf(resolution, action)];
  requireAble(attacker);
  if (target) requireAlive(target);
  const common = { ...args, weapon: readyWeapon(attacker, args) };
  if (resolution.ruleset === "glog" && attacker.type !== "borg" && target?.type !== "borg") {
    return { ...common, ruleset: "glog", attacker, target };
  }
  if (attacker.type === "glog" || target?.type === "glog") throw new Refusal("TD.Refusal.MixedRulesets");
  return { ...common, ruleset: "borg", attacker, target };
}

/** In Borg a creature does not roll against the party: a character or follower defends instead. */
function asksForDefense({ ruleset, attacker, target }: Attack): boolean {
  if (ruleset !== "borg" || attacker.type !== "creature" || !target) return false;
  return target.type === "borg" || (attacker.side === "enemies" && target.side === "party");
}

export const attack = defineAction({
  args: ARGS,
  ownDice: ["test", "damage"],
  affectsOther: true,
  holdable: true,
  odds(resolution, action, args) {
    const planned = attackOf(resolution, action, args);
    if (planned.ruleset === "glog") return glogOdds(planGlogAttack(resolution.world.options, planned));
    return asksForDefense(planned) ? null : borgOdds(planAttack(planned));
  },
  async rule(resolution, action, args) {
    const planned = attackOf(resolution, action, args);
    const { attacker, target, weapon } = planned;
    const free = takeOffer(resolution, action, "freeAttack");

    const kind = line(free ? "TD.Title.FreeAttack" : weapon.ranged ? "TD.Title.Shot" : "TD.Title.Melee");
    const data = { kind, weapon: weapon.name };
    const aimed = target && line("TD.Title.AttackOn", { ...data, target: named(target) });
    resolution.say("title", aimed ?? line("TD.Title.Attack", data));
    spendAmmunition(resolution, attacker, weapon);

    if (target && asksForDefense(planned)) {
      resolution.say("outcome", line("TD.Card.MustDefend", { actor: named(target) }));
      resolution.offer = { ...args, kind: "defend", actor: target.uuid, other: attacker.uuid };
    } else {
      await (planned.ruleset === "glog" ? glogAttack(resolution, planned) : borgAttack(resolution, planned));
    }
  },
});
