import { wornArmor } from "./inventory.ts";
import { line, named, type Line, type Value } from "./line.ts";
import type { Resolution } from "./resolution.ts";
import type { ActorState } from "./world.ts";

export function armorTierOf(actor: ActorState): number {
  return actor.type === "creature" ? actor.effective.armorTier : (wornArmor(actor)?.system.tier.value ?? 0);
}

/** The two rule sets have different Russian words for armor. */
export function tierChange({ ruleset }: Resolution, armor: Value, before: number, after: number): Line {
  return line(ruleset === "glog" ? "TD.Card.GlogTierDrops" : "TD.Card.TierDrops", { armor, before, after });
}

export function lowerArmorTier(resolution: Resolution, actor: ActorState): void {
  if (actor.type === "creature") {
    const before = actor.system.armorTier;
    if (before === 0) return;
    actor.system.armorTier -= 1;
    const change = tierChange(resolution, named(actor), before, before - 1);
    resolution.say("event", change, { audience: actor.uuid });
    return;
  }
  const armor = wornArmor(actor);
  if (!armor || armor.system.tier.value === 0) return;
  const before = armor.system.tier.value--;
  resolution.say("event", tierChange(resolution, armor.name, before, before - 1), { tone: "bad" });
}
