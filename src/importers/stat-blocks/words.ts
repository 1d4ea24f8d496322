/** The words that stat blocks use, in lower case and with е for ё. */

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

function meanings<Meaning extends string>(table: Record<Meaning, string>): Map<string, Meaning> {
  const entries = Object.entries(table) as [Meaning, string][];
  return new Map(entries.flatMap(([meaning, words]) => words.split(", ").map((word) => [word, meaning] as const)));
}

export const LABELS = meanings({
  hp: "hp, hit points, hitpoints, health, пз, оз, хп, хиты, хитов, хита, здоровье, пункты здоровья, очки здоровья, нр, xп",
  level: "hd, hit dice, lvl, level, уровень, ур, кх, кз",
  morale: "morale, mor, ml, боевой дух, мораль, бд",
  attack: "atk, att, attack, атака, атк",
  defense: "def, defense, defence, защита, защ",
  // A creature has no field for these. They are known so that they are not taken for attacks.
  other:
    "move, movement, mv, speed, скорость, движение, ac, кд, кб, save, saves, спас, спасбросок, xp, опыт, str, dex, " +
    "con, int, wis, cha, stealth, скрытность, интеллект, number, appearing, количество, value, цена, page, стр",
  armor: "armor, armour, броня, доспехи, доспех",
  unarmored: "no armor, no armour, unarmored, unarmoured, без брони, без доспехов, без доспеха, нет брони, брони нет",
  damage: "damage, dmg, урон, урона, attacks, атаки, weapon, weapons",
  harmless: "no attack, no attacks, без атак, без атаки, не атакует",
  special: "special, особое, особенность, особенности",
  dr: "dr, сл",
});

export type Label = NonNullable<ReturnType<typeof LABELS.get>>;

const TIERS = [
  "none no нет отсутствует",
  "leather light кожа кожаная кожаный кожаные легкая легкие легкий",
  "chain chainmail mail medium кольчуга средняя средние средний",
  "plate platemail heavy латы тяжелая тяжелые тяжелый",
].map(wordSet);

export function tierNamed(word = ""): number | null {
  const tier = TIERS.findIndex((words) => words.has(word));
  return tier < 0 ? null : tier;
}

export const FEARLESS = wordSet("special none never fearless особое особый особая особ нет");
export const JOINERS = wordSet("or and или и либо");

/** A name may hold one of these ("Ball on chain"), but does not end with one. */
export const PREPOSITIONS = wordSet("for to on in на в по");

/** These make a sentence of the words before a die, where an attack has only a name. */
export const SENTENCE_WORDS = wordSet(`
  is are it its they if when each every has have can take takes deal deals lose loses suffer suffers heal
  heals regain regains regenerates roll rolls test tests carries worth summons causes
  если когда каждый наносит наносят получает получают теряет теряют лечит восстанавливает бросает бросьте
  проверка проверку носит призывает`);
