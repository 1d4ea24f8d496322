import { armorTierOf, lowerArmorTier } from "../common/armor.ts";
import { rollDamage, type Damage } from "../common/damage.ts";
import { hurt } from "../common/health.ts";
import { hasShield } from "../common/inventory.ts";
import { line, significant, sum, type Term } from "../common/line.ts";
import type { Resolution } from "../common/resolution.ts";
import { secretOf, type ActorState } from "../common/world.ts";

const ARMOR_DICE = ["0", "d2", "d4", "d6"] as const;

async function protectionOf(resolution: Resolution, victim: ActorState): Promise<Term[]> {
  const audience = secretOf(victim);
  const tier = armorTierOf(victim);
  const armor = await resolution.roll("armor", ARMOR_DICE[tier] ?? "d6", { secret: audience !== null });
  if (tier > 0) {
    resolution.say("detail", line("TD.Card.ArmorRoll", { roll: armor.shown, total: armor.total }), { audience });
  }
  return [
    { label: "TD.Term.Armor", value: -armor.total },
    { label: "TD.Term.Shield", value: hasShield(victim) ? -1 : 0 },
  ];
}

/** Damage is rolled whole, then doubled, then reduced, never below 0. The tier drops after, even if none got through. */
export async function landBlow(resolution: Resolution, victim: ActorState | null, damage: Damage): Promise<void> {
  const rolled = await rollDamage(resolution, damage);
  const dealt = line("TD.Card.DamageDealt", { count: rolled });
  if (!victim) {
    resolution.say("event", dealt);
    return;
  }

  const terms = significant([{ label: "TD.Term.Damage", value: rolled }, ...(await protectionOf(resolution, victim))]);
  const taken = Math.max(0, sum(terms));
  const audience = secretOf(victim);
  if (terms.length > 1) {
    resolution.say("detail", line("TD.Card.DamageSum", { terms: { terms }, total: taken }), { audience });
  }
  resolution.say("event", line("TD.Card.DamageTaken", { count: taken }), { audience, cover: dealt });
  if (damage.doubled) lowerArmorTier(resolution, victim);
  await hurt(resolution, victim, taken);
}
