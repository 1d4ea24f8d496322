import { isAmount, tokenize, type Token } from "./tokens.ts";

/** A line of the paste, or several where a page's width broke one. */
export interface Row {
  line: number;
  text: string;
  tokens: Token[];
  /** It was a Markdown heading, or all bold. */
  marked: boolean;
  afterBlank: boolean;
}

/** Removes what a clipboard, a terminal or Markdown added. Normalizing goes by pieces: it is quadratic in accents. */
export function cleaned(typed: string): string {
  return typed
    .replace(/[^]{1,200}\p{M}{0,4}/gu, (piece) => piece.normalize("NFC"))
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (sign) => sign.normalize("NFKC"))
    .replace(/\p{Cf}|(?!\s)\p{Cc}\[[\d;]{0,20}m/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(?<=\d ?)\*(?= ?\d)/g, "×")
    .replace(/[*`]|__|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "")
    .replace(/ +/g, " ")
    .trim()
    .replace(/^(?:(?:#{1,6}|[>•▪●◦]|[\p{Pd}+](?= (?!\d?[dкд]\d))) ?){1,4}/iu, "");
}

function continues(above: readonly Token[], [first, second, third]: readonly Token[]): boolean {
  const last = above.at(-1)?.text === ":" ? above.at(-2) : above.at(-1);
  if (last?.kind !== "word" || !first) return false;
  if (first.kind === "dice" || (first.kind === "dash" && second?.kind === "dice")) return true;
  if (!last.label || last.label === "special" || last.label === "unarmored") return false;
  const hasOwnLabel = second?.label !== undefined && second.label !== "unarmored" && !isAmount(third);
  if (first.kind === "number") return !hasOwnLabel || third?.text === ":";
  return last.label === "morale" && !isAmount(above.at(-2)) && !second;
}

export function rowsOf(paste: string): Row[] {
  const rows: Row[] = [];
  let above: Token[] = [];
  for (const [index, typed] of paste.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).entries()) {
    const text = typed && cleaned(typed);
    const tokens = /^[-=_~ ]{3,}$/.test(text.slice(0, 200)) && !/[^-=_~ ]/.test(text) ? [] : tokenize(text);
    const last = rows.at(-1);
    if (last && continues(above, tokens)) {
      const shift = last.text.length + 1;
      last.text += ` ${text}`;
      for (const token of tokens) last.tokens.push({ ...token, start: token.start + shift, end: token.end + shift });
    } else if (tokens.length > 0) {
      const marked = /^(?:#|\*\*[^*]*\*\*$)/.test(typed.trim());
      rows.push({ line: index + 1, text, tokens: [...tokens], marked, afterBlank: above.length === 0 });
    }
    above = tokens;
  }
  return rows;
}
