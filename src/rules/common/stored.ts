/** What documents store under `system`, as far as the rules read it. The data models are checked against these. */

export const BORG_ABILITIES = ["agility", "presence", "strength", "toughness"] as const;
export type BorgAbility = (typeof BORG_ABILITIES)[number];

export const AMMUNITION = ["arrows", "bolts", "shot"] as const;
export const SUPPLIES = [...AMMUNITION, "food", "water"] as const;

export const MAX_ARMOR_TIER = 3;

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

export interface CharacterData {
  hp: Pool;
  broken: BrokenTimers;
  injuries: { kind: string; note: string }[];
}

export interface BorgData extends CharacterData {
  abilities: Record<BorgAbility, { value: number }>;
  bonuses: { attack: number; defense: number; damage: number; initiative: number; slots: number };
  omens: { value: number; die: string };
  coins: { silver: number };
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

export interface PhysicalData {
  slots: number;
  bulky: boolean;
  quantity: number;
  price: number;
  equipped: boolean;
  carried: boolean;
  container: string | null;
}

export interface ItemData {
  weapon: PhysicalData & { damage: string; ranged: boolean; twoHanded: boolean; broken: boolean; ammunition: string };
  armor: PhysicalData & { tier: Pool; penalties: { agility: number; defense: number } };
  shield: PhysicalData;
  gear: PhysicalData & { capacity: number; supply: string; uses: Pool };
  scroll: PhysicalData & { tradition: string; damage: string; healing: string };
}
