import { z } from "zod";
import { count, formula, gauge, html, type Subtyped, subtypes } from "../fields.ts";
import type { Kind } from "./kind.ts";

const AMMUNITION = ["", "arrows", "bolts", "shot"] as const;

const physical = {
  description: html,
  slots: count,
  bulky: z.boolean(),
  quantity: count,
  price: count,
  equipped: z.boolean(),
  carried: z.boolean(),
};

/** The fields of each item type. Defaults belong to the data models, so any field may be left out. */
const FIELDS = {
  weapon: {
    ...physical,
    damage: formula,
    ranged: z.boolean(),
    twoHanded: z.boolean(),
    broken: z.boolean(),
    ammunition: z.enum(AMMUNITION),
  },
  armor: { ...physical, tier: gauge, penalties: z.strictObject({ agility: count, defense: count }).partial() },
  shield: physical,
  gear: { ...physical, capacity: count, supply: z.enum([...AMMUNITION, "food", "water"]), uses: gauge },
  scroll: {
    ...physical,
    tradition: z.enum(["unclean", "sacred"]),
    damage: formula.or(z.literal("")),
    healing: formula.or(z.literal("")),
  },
};

export const item: Kind<Subtyped> = {
  collection: "items",
  schema: subtypes(FIELDS),
  build: ({ type, system }) => ({ type, system, effects: [] }),
};
