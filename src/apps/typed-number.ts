import { Refusal } from "../rules/common/refusal.ts";

/** A comma marks thousands in English and decimals in Russian. "1,500" could be either, so it stays unreadable. */
function withoutCommas(number: string): string {
  if (!/^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(number)) return number.replace(",", ".");
  return /,000|,.*,/.test(number) ? number.replaceAll(",", "") : number;
}

/** Reads a number as people type it: with a plus, any dash, a decimal comma or spaces. `null` when it is not one. */
export function typedNumber(typed: string): number | null {
  const spelled = typed
    .normalize("NFKC")
    .replace(/\p{Cf}|\s(?=\d{3}(?!\d))/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/([+-])\s+/, "$1")
    .trim();
  const plain = withoutCommas(spelled);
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
