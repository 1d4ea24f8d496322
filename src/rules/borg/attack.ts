import { line } from "../common/line.ts";
import type { Resolution } from "../common/resolution.ts";
import { breakWeapon, type Weapon } from "../common/weapon.ts";
import type { ActorState } from "../common/world.ts";
import { landBlow } from "./blow.ts";
import { planTest, rollTest, type BorgActor, type Test } from "./test.ts";

export interface BorgAttack {
  attacker: BorgActor;
  target: ActorState | null;
  weapon: Weapon;
  dr?: number;
  modifier?: number;
}

export function planAttack({ attacker, target, weapon, dr, modifier }: BorgAttack): Test {
  const ability = weapon.ranged ? "presence" : "strength";
  return planTest(attacker, { use: "attack", ability, opponent: target, dr, modifier });
}

export async function borgAttack(resolution: Resolution, attack: BorgAttack): Promise<void> {
  const { attacker, target, weapon } = attack;
  const { success, critical } = await rollTest(resolution, attacker, planAttack(attack));
  resolution.lacksOther = !target && critical !== "crash";

  if (critical === "crash") {
    resolution.say("outcome", line("TD.Card.Crash"), { tone: "crash" });
    breakWeapon(resolution, weapon);
  } else if (!success) {
    resolution.say("outcome", line("TD.Card.Miss"), { tone: "bad" });
  } else {
    const doubled = critical === "triumph";
    resolution.say("outcome", line(doubled ? "TD.Card.Triumph" : "TD.Card.Hit"), { tone: critical ?? "good" });
    if (doubled) resolution.say("event", line("TD.Card.CrushingBlow"), { tone: "triumph" });
    const bonus = attacker.type === "borg" ? attacker.effective.bonuses.damage : 0;
    await landBlow(resolution, target, { formula: weapon.damage, bonus, doubled, dealer: attacker });
  }
}
