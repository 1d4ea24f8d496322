import { endsValue, isAmount, type Token } from "./tokens.ts";
import { FEARLESS, tierNamed, type Label } from "./words.ts";

export type Stat = "hp" | "level" | "morale" | "attack" | "defense" | "other";

interface Value {
  /** Digits, dice, `none` for no morale, or a kind of armor. `null` when it can be read in more ways than one. */
  text: string | null;
  /** The index of the token after it. */
  next: number;
  /** It was put together from pieces, or converted. */
  guessed?: boolean;
}

/** Two digits with a space between them are one number only where that number would make sense. */
const HIGHEST: Record<Stat, number> = { hp: 9999, level: 20, morale: 12, attack: 20, defense: 20, other: 20 };

export function isStat(label: Label | undefined): label is Stat {
  return label !== undefined && label in HIGHEST;
}

function splitNumber(stat: Stat, tokens: readonly Token[], at: number): Value | null {
  const [first, second, third, fourth] = tokens.slice(at, at + 4);
  if (!first || second?.kind !== "number" || !(Number(first.text + second.text) <= HIGHEST[stat])) return null;
  const belongsToNext = isStat(third?.label) && (!fourth || (fourth.kind === "word" && !FEARLESS.has(fourth.text)));
  if (belongsToNext || (first.text.length > 1 && !endsValue(third))) return null;
  const certain = first.text.length + second.text.length === 2 && endsValue(third);
  return { text: certain ? first.text + second.text : null, next: at + 2, guessed: true };
}

function numberAt(stat: Stat, tokens: readonly Token[], at: number): Value {
  const [first, sign, second] = tokens.slice(at, at + 3);
  const text = first?.text ?? "";
  if (!/^\d{1,5}$/.test(text)) return { text: null, next: at + 1 };
  const isTight = sign?.start === first?.end && second?.start === sign?.end;
  if (second?.kind === "number" && sign && (isTight || sign.text === "+")) {
    const whole = text + sign.text + second.text;
    if (stat === "level" && /^(?:1\/2|\d{1,2}\+\d{1,2})$/.test(whole)) return { text: whole, next: at + 3 };
    if (sign.text === "/" && second.text === text) return { text, next: at + 3 };
    const isList = ",;|".includes(sign.text) && second.text.length < 3;
    if (!isList) return { text: null, next: at + 3 };
  }
  // "HP 2 d8" may be 2d8, or 2 hit points and a nameless attack.
  if (stat === "hp" && sign?.kind === "dice" && sign.text.startsWith("1d")) return { text: null, next: at + 2 };
  return splitNumber(stat, tokens, at) ?? { text, next: at + 1 };
}

function afterDash(stat: Stat, tokens: readonly Token[], at: number, dashed: boolean): Value | null {
  const [dash, value, following] = tokens.slice(at, at + 3);
  const isSign = dash?.end === value?.start && tokens[at - 1]?.end !== dash?.start;
  if (value?.kind === "number" && isSign) return { text: null, next: at + 2 };
  if (stat !== "morale") return isSign ? null : valueAfter(stat, tokens, at + 1, false, true);
  if (value?.kind !== "number") return isSign && value?.kind === "dice" ? null : { text: "none", next: at + 1 };
  if (isStat(following?.label) && !isAmount(tokens[at + 3])) return { text: "none", next: at + 1 };
  const isCount = !dashed && !endsValue(following) && Number(value.text) < 5;
  return isCount ? { text: null, next: at + 2 } : numberAt(stat, tokens, at + 1);
}

/** The value that starts at `from`, just after its label. `dashed`: this line puts dashes between labels and values. */
export function valueAfter(
  stat: Stat,
  tokens: readonly Token[],
  from: number,
  dashed: boolean,
  direct = false,
): Value | null {
  const at = !direct && [":", "=", ".", "|"].includes(tokens[from]?.text ?? "") ? from + 1 : from;
  const [token, following] = tokens.slice(at, at + 2);
  if (token?.kind === "number") return numberAt(stat, tokens, at);
  if (token?.kind === "dice")
    return ["hp", "level", "other"].includes(stat) ? { text: token.text, next: at + 1 } : null;
  if (!token || tokens[from]?.text === ".") return null;
  if (token.kind === "dash" && !direct) return afterDash(stat, tokens, at, dashed);
  if (stat === "level" && token.text === "½") return { text: "1/2", next: at + 1 };
  if (stat === "morale" && FEARLESS.has(token.text) && following?.text !== ":") return { text: "none", next: at + 1 };
  if (token.text === "+" && following?.kind === "number" && (stat === "attack" || stat === "defense")) {
    return {
      text: following.text.length < 3 ? String(10 + Number(following.text)) : null,
      next: at + 2,
      guessed: true,
    };
  }
  if (stat !== "defense") return null;
  if (token.label === "unarmored") return { text: "none", next: at + 1 };
  const kind = ["as", "как"].includes(token.text) ? at + 1 : at;
  return tierNamed(tokens[kind]?.text) === null ? null : { text: tokens[kind]?.text ?? "", next: kind + 1 };
}
