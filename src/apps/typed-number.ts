import { Refusal } from "../rules/common/refusal.ts";

/** Reads a number as people type it: with a plus, any dash, a decimal comma or spaces. `null` when it is not one. */
export function typedNumber(typed: string): number | null {
  const plain = typed
    .normalize("NFKC")
    .replace(/\p{Cf}|\s(?=\d{3}(?!\d))/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/([+-])\s+/, "$1")
    .replace(",", ".")
    .trim();
  return /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(plain) ? Number(plain) + 0 : null;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

/** A whole number of at least `min`, or a refusal that names the field. */
export function typedCount(value: string, field: string, min = 1): number {
  if (value.trim() === "") throw new Refusal("TD.Entry.Blank", { field });
  const number = typedNumber(value);
  if (number === null) throw new Refusal("TD.Entry.NotNumber", { field, value });
  if (!Number.isInteger(number)) throw new Refusal("TD.Entry.NotWhole", { field, value });
  if (number < min) throw new Refusal("TD.Entry.TooLow", { field, min });
  return number;
}
