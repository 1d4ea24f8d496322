import type { DiceSource } from "../common/dice.ts";
import { rollTotal } from "../common/formula.ts";
import { BORG_ABILITIES, type BorgAbility, type BorgData } from "../common/stored.ts";
import { abilityFromRoll, startingHitPoints } from "./abilities.ts";

export const STARTING_SILVER = "2d6*10";
export const STARTING_FOOD = "d4";
/** Someone who starts with a scroll rolls these in place of the weapon and armor tables' own dice. */
export const WITH_SCROLL = { weapon: "d6", armor: "d2" } as const;

export function startingShots(presence: number): number {
  return presence + 10;
}

/** Picks at random the two abilities that a character without a class rolls on 4d6. */
export async function pickFavored(dice: DiceSource): Promise<BorgAbility[]> {
  const pairs = BORG_ABILITIES.flatMap((first, index) =>
    BORG_ABILITIES.slice(index + 1).map((second) => [first, second]),
  );
  return pairs[(await rollTotal(dice, "favored", `d${String(pairs.length)}`)) - 1] ?? [];
}

export async function rollBody(
  dice: DiceSource,
  favored: readonly BorgAbility[],
): Promise<Pick<BorgData, "abilities" | "hp" | "omens">> {
  const ability = async (name: BorgAbility): Promise<{ value: number }> => ({
    value: abilityFromRoll(await rollTotal(dice, name, favored.includes(name) ? "4d6dl" : "3d6")),
  });
  const abilities = {
    agility: await ability("agility"),
    presence: await ability("presence"),
    strength: await ability("strength"),
    toughness: await ability("toughness"),
  };
  const hp = startingHitPoints(abilities.toughness.value, await rollTotal(dice, "hp", "d8"));
  return { abilities, hp: { value: hp, max: hp }, omens: { value: await rollTotal(dice, "omens", "d2"), die: "d2" } };
}
