import { z } from "zod";

export const key = z.string().regex(/^[a-z0-9]+([.-][a-z0-9]+)*$/, "must be lowercase words joined by - or .");
export const text = z.string().trim().min(1);
export const count = z.int().nonnegative();
export const iconName = z.string().regex(/^[a-z0-9-]+$/, "must be the name of a game-icons icon");

/** Most descriptions are one paragraph, which may be written without its tags. */
export const html = text.transform((value) => (value.startsWith("<") ? value : `<p>${value}</p>`));

const TERM = String.raw`(\d*d[1-9]\d*|\d+)`;
export const formula = z.string().regex(new RegExp(`^${TERM}( ?[+-] ?${TERM})*$`), "must be a formula such as d6 + 1");

export const gauge = z
  .strictObject({ value: count, max: count })
  .refine(({ value, max }) => value <= max, "value must not be above max");

/** What every document has, whatever its kind. */
export const header = z.strictObject({ key, name: text, img: iconName });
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
