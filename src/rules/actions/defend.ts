import { borgDefense, planDefense, type BorgDefense } from "../borg/defense.ts";
import { parseFormula } from "../common/formula.ts";
import { requireAlive } from "../common/health.ts";
import { equippedItems } from "../common/inventory.ts";
import { line, named, type Line } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { optional, text, type Read } from "../common/shape.ts";
import { readyWeapon, type WeaponChoice } from "../common/weapon.ts";
import { itemsOf, type ActorState } from "../common/world.ts";
import { defineAction, ROLL_ARGS, type Action } from "./action.ts";
import { borgOdds } from "./odds.ts";
import { opponentOf, takeOffer } from "./parties.ts";

const ARGS = { damage: optional(text), ...ROLL_ARGS };

/** What an attacker strikes with when no card says: a creature's first attack, else the weapon in hand. */
function usualWeapon(attacker: ActorState): WeaponChoice {
  if (attacker.type === "creature" && attacker.effective.attacks.length > 0) return {};
  return { weapon: itemsOf({ items: equippedItems(attacker) }, "weapon").find(({ system }) => !system.broken)?.id };
}

function defenseOf(resolution: Resolution, action: Action, args: Read<typeof ARGS>): BorgDefense & { title: Line } {
  const [defender, attacker] = [resolution.actor(action.actor), opponentOf(resolution, action)];
  if (defender.type === "glog" || resolution.ruleset === "glog") throw new Refusal("TD.Refusal.NoDefenseRoll");
  if (attacker?.type === "glog") throw new Refusal("TD.Refusal.MixedRulesets");
  const offer = takeOffer(resolution, action, "defend");
  const typed = args.damage?.trim() ? parseFormula(args.damage).text : null;
  const weapon = attacker && typed === null ? readyWeapon(attacker, offer ?? usualWeapon(attacker)) : null;
  const against = attacker && (weapon ? "TD.Title.DefenseAgainstWeapon" : "TD.Title.DefenseAgainst");
  return {
    defender,
    attacker,
    damage: typed ?? weapon?.damage ?? null,
    dr: args.dr ?? offer?.dr,
    // What helps the creature's attack hinders the defense.
    modifier: (args.modifier ?? 0) - (offer?.modifier ?? 0),
    title: against
      ? line(against, { attacker: named(attacker), weapon: weapon?.name ?? "" })
      : line("TD.Title.Defense"),
  };
}

export const defend = defineAction({
  args: ARGS,
  ownDice: ["test", "armor"],
  holdable: true,
  odds: (resolution, action, args) => borgOdds(planDefense(defenseOf(resolution, action, args))),
  async rule(resolution, action, args) {
    const defense = defenseOf(resolution, action, args);
    requireAlive(defense.defender);
    resolution.say("title", defense.title);
    await borgDefense(resolution, defense);
  },
});
