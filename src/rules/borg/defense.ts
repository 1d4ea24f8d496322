import { line } from "../common/line.ts";
import type { Resolution } from "../common/resolution.ts";
import { hasStatus, type ActorState } from "../common/world.ts";
import { landBlow } from "./blow.ts";
import { planTest, rollTest, type BorgActor, type Test } from "./test.ts";

export interface BorgDefense {
  defender: BorgActor;
  attacker: ActorState | null;
  /** `null` while nobody has said what the blow would do. */
  damage: string | null;
  dr?: number;
  modifier?: number;
}

export function planDefense({ defender, attacker, dr, modifier }: BorgDefense): Test {
  return planTest(defender, { use: "defense", ability: "agility", opponent: attacker, dr, modifier });
}

export async function borgDefense(resolution: Resolution, defense: BorgDefense): Promise<void> {
  const { defender, attacker, damage } = defense;
  const { success, critical } = await rollTest(resolution, defender, planDefense(defense));

  if (critical === "triumph") {
    resolution.say("outcome", line("TD.Card.Triumph"), { tone: "triumph" });
    if (hasStatus(defender, "unconscious", "maimed")) return;
    resolution.say("event", line("TD.Card.FreeAttack"), { tone: "triumph" });
    resolution.offer = { kind: "freeAttack", actor: defender.uuid, other: attacker?.uuid ?? null };
  } else if (success) {
    resolution.say("outcome", line("TD.Card.Dodged"), { tone: "good" });
  } else {
    const doubled = critical === "crash";
    resolution.say("outcome", line(doubled ? "TD.Card.Crash" : "TD.Card.Struck"), { tone: critical ?? "bad" });
    if (doubled) resolution.say("event", line("TD.Card.CrushingBlow"), { tone: "crash" });
    resolution.lacksOther = damage === null;
    if (damage === null) resolution.say("event", line("TD.Card.NoAttacker"));
    else await landBlow(resolution, defender, { formula: damage, doubled });
  }
}
