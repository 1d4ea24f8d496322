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
