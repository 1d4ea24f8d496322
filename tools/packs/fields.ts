import { z } from "zod";

export const key = z.string().regex(/^[a-z0-9]+([.-][a-z0-9]+)*$/, "must be lowercase words joined by - or .");
export const text = z.string().trim().min(1);
export const count = z.int().nonnegative();
const iconName = z.string().regex(/^[a-z0-9-]+$/, "must be the name of a game-icons icon");

/** Most descriptions are one paragraph, which may be written without its tags. */
export const html = text.transform((value) => (value.startsWith("<") ? value : `<p>${value}</p>`));

function formulaOf(number: string, example: string): z.ZodString {
  const term = String.raw`(${number}?d[1-9]\d*|${number})`;
  const operation = String.raw`( ?[-+*] ?${term}| ?/ ?[1-9]\d*)`;
  return z.string().regex(new RegExp(`^${term}${operation}*$`), `must be a formula such as ${example}`);
}

export const formula = formulaOf(String.raw`(\d+)`, "d6 + 1");

/** A formula that is rolled after magic dice, and so may use their sum and their number. */
export const magicFormula = formulaOf(String.raw`(\d+|\[(sum|dice|сумма|кубы)\])`, "d6 + [sum]");

export const gauge = z
  .strictObject({ value: count, max: count })
  .refine(({ value, max }) => value <= max, "value must not be above max");

/** What every document has, whatever its kind. */
export const header = z.strictObject({ key, name: text, img: iconName.optional() });
export type Header = z.infer<typeof header>;

export interface Subtyped {
  type: string;
  system: unknown;
}

/** A `type`, and a `system` that holds any of that type's fields and no others. */
export function subtypes(fieldsByType: Record<string, z.ZodRawShape>): z.ZodType<Subtyped> {
  const [first, ...rest] = Object.entries(fieldsByType).map(([type, fields]) =>
    z.strictObject({ type: z.literal(type), system: z.strictObject(fields).partial().default({}) }),
  );
  return first ? z.discriminatedUnion("type", [first, ...rest]) : z.never();
}
