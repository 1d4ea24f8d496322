/** What documents store under `system`, as far as the rules read it. The data models are checked against these. */

export const BORG_ABILITIES = ["agility", "presence", "strength", "toughness"] as const;
export type BorgAbility = (typeof BORG_ABILITIES)[number];

export const GLOG_ABILITIES = ["constitution", "dexterity", "mind", "personality"] as const;
export type GlogAbility = (typeof GLOG_ABILITIES)[number];

/** What a development point can buy. */
export const PURCHASES = ["ability", "hp", "skill", "newSkill", "magicDie", "attack", "speed", "stealth"] as const;

export const CURABLE = ["bleeding", "infected", "dizzy"] as const;

export const AMMUNITION = ["arrows", "bolts", "shot"] as const;
export const SUPPLIES = [...AMMUNITION, "food", "water"] as const;

export const MAX_ARMOR_TIER = 3;
export const MAX_SKILL_LEVEL = 3;
export const MAX_MAGIC_DICE = 4;

export interface Pool {
  value: number;
  max: number;
}

export interface BrokenTimers {
  /** How many rounds the character is out for; 0 when they are not. */
  rounds: number;
  /** The round of `combat` at whose start they are back; `null` outside a fight. */
  backOnRound: number | null;
  combat: string | null;
  /** The hit points that they come back with, as a formula. */
  recovery: string;
  /** The world time at which a hemorrhage kills. */
  diesAt: number | null;
}

interface CharacterData {
  hp: Pool;
  broken: BrokenTimers;
  injuries: { kind: string; note: string }[];
}

export interface BorgData extends CharacterData {
  abilities: Record<BorgAbility, { value: number }>;
  bonuses: { attack: number; defense: number; damage: number; initiative: number; slots: number };
  omens: { value: number; die: string };
  coins: { silver: number };
  /** The uses of Powers left today; `null` until they are first rolled. */
  powers: { value: number | null };
  hungryDays: number;
  /** The world time at which dizziness from a failed Power ends. */
  dizzyUntil: number | null;
}

export interface Purchase {
  id: string;
  kind: string;
  /** The ability's name or the skill's id, for those kinds. */
  subject: string;
  /** The skill's name, which outlives the skill. */
  name: string;
  amount: number;
  level: number;
}

export interface GlogData extends CharacterData {
  abilities: Record<GlogAbility, { value: number }>;
  bonuses: Record<"attack" | "defense" | "speed" | "stealth" | "damage" | "initiative" | "slots", number>;
  magicDice: Pool;
  aether: number;
  coins: { gold: number; silver: number; copper: number };
  xp: number;
  advancement: {
    /** The points that each level granted, fixed when it was reached. */
    levels: number[];
    purchases: Purchase[];
    /** Hit points rolled for purchases that were refunded. Buying again takes these, so a refund is no reroll. */
    refundedRolls: number[];
  };
}

export interface CreatureData {
  hp: Pool;
  morale: number | null;
  leader: boolean;
  armorTier: number;
  attacks: { name: string; damage: string }[];
  borg: { attackDR: number; defenseDR: number };
  glog: { attack: number; defense: number; resistance: number };
}

interface PhysicalData {
  slots: number;
  bulky: boolean;
  quantity: number;
  price: number;
  equipped: boolean;
  carried: boolean;
  container: string | null;
}

/** A spell, as an item of its own or inside an artifact. */
export interface SpellData {
  description: string;
  damage: string;
  healing: string;
  /** The opponent's ability that resists it; blank when none does. */
  resistedBy: string;
}

/** What an actor knows, as opposed to what they carry. */
export interface TalentData {
  skill: { level: number; casting: boolean; specialty: string; weapon: boolean; teacher: boolean };
  spell: SpellData;
  class: { omenDie: string };
  feature: { description: string };
}

export interface ItemData {
  weapon: PhysicalData & {
    damage: string;
    ranged: boolean;
    twoHanded: boolean;
    broken: boolean;
    ammunition: string;
    skill: string;
  };
  armor: PhysicalData & { tier: Pool; penalties: { agility: number; defense: number } };
  shield: PhysicalData;
  gear: PhysicalData & {
    capacity: number;
    bundle: boolean;
    supply: string;
    uses: Pool;
    consumable: boolean;
    description: string;
    damage: string;
    healing: string;
    cures: string;
  };
  scroll: PhysicalData & { tradition: string; description: string; damage: string; healing: string };
  artifact: PhysicalData & { dice: Pool; attuned: boolean; attuning: boolean; spell: SpellData & { name: string } };
}
