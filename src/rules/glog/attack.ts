import { rollDamage } from "../common/damage.ts";
import { line } from "../common/line.ts";
import type { Options } from "../common/options.ts";
import type { Resolution } from "../common/resolution.ts";
import { breakWeapon, type Weapon } from "../common/weapon.ts";
import { wound } from "../common/wound.ts";
import { planCheck, rollCheck, sayOutcome, type Check } from "./check.ts";
import { attackOf, AVERAGE, defenseOf, type GlogActor } from "./scores.ts";
import { chosenSkill, weaponSkill } from "./skills.ts";

export interface GlogAttack {
  attacker: GlogActor;
  target: GlogActor | null;
  weapon: Weapon;
  /** The id of a skill to use in place of the one that fits the weapon. */
  skill?: string;
  dr?: number;
  modifier?: number;
}

/** Attack + (10 − the target's Defense), and a fitting weapon skill. */
export function planGlogAttack(options: Options, { attacker, target, weapon, skill, dr, modifier }: GlogAttack): Check {
  const base = [
    { label: "TD.Score.attack", value: attackOf(options.glogAttack === "target" && target ? target : attacker) },
    { label: "TD.Term.TargetDefense", value: target ? AVERAGE - defenseOf(target) : 0 },
  ];
  const fitting = chosenSkill(attacker, skill) ?? (weapon.item && weaponSkill(attacker, weapon.item));
  return planCheck(options, base, [attacker, target], { skill: fitting?.system.level, dr, modifier });
}

export async function glogAttack(resolution: Resolution, attack: GlogAttack): Promise<void> {
  const { attacker, target, weapon } = attack;
  const { options } = resolution.world;
  const check = planGlogAttack(options, attack);
  const result = await rollCheck(resolution, attacker, check);
  resolution.lacksOther = !target && result.critical !== "crash" && check.automatic !== false;

  const borrowed = options.glogCriticals ? result.critical : null;
  if (borrowed) {
    resolution.announce(borrowed, attacker);
    resolution.say("outcome", line(result.success ? "TD.Card.Triumph" : "TD.Card.Crash"), { tone: borrowed });
  } else {
    sayOutcome(resolution, result, "TD.Card.Hit", "TD.Card.Miss");
    if (result.critical) resolution.say("event", line("TD.Card.LeftToGM"));
  }
  if (borrowed === "crash") breakWeapon(resolution, weapon);
  if (!result.success) return;

  const doubled = borrowed === "triumph";
  if (doubled) resolution.say("event", line("TD.Card.GlogCrushingBlow"), { tone: "triumph" });
  const bonus = attacker.type === "glog" ? attacker.effective.bonuses.damage : 0;
  const damage = await rollDamage(resolution, { formula: weapon.damage, bonus, doubled });
  if (target) await wound(resolution, target, damage, { dents: doubled });
  else resolution.say("event", line("TD.Card.DamageTaken", { count: damage }));
}
