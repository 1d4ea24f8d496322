import { wornArmor } from "./inventory.ts";
import { line, named } from "./line.ts";
import type { Resolution } from "./resolution.ts";
import type { ActorState } from "./world.ts";

export function armorTierOf(actor: ActorState): number {
  return actor.type === "creature" ? actor.effective.armorTier : (wornArmor(actor)?.system.tier.value ?? 0);
}

export function lowerArmorTier(resolution: Resolution, actor: ActorState): void {
  if (actor.type === "creature") {
    const before = actor.system.armorTier;
    if (before === 0) return;
    actor.system.armorTier -= 1;
    const change = line("TD.Card.TierDrops", { armor: named(actor), before, after: before - 1 });
    resolution.say("event", change, { audience: actor.uuid });
    return;
  }
  const armor = wornArmor(actor);
  if (!armor || armor.system.tier.value === 0) return;
  const before = armor.system.tier.value--;
  resolution.say("event", line("TD.Card.TierDrops", { armor: armor.name, before, after: before - 1 }), { tone: "bad" });
}
