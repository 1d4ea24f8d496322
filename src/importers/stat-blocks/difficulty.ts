import { quote, tokenize, type Token } from "./tokens.ts";
import { JOINERS, wordSet } from "./words.ts";

interface Difficulty {
  /** Empty when the text does not say plainly what the DR is for. */
  fields: ("attackDR" | "defenseDR")[];
  value: number;
  typed: string;
}

const ABILITY =
  /^(?:agility|presence|strength|toughness|сил[аыуе]$|ловкост|стойкост|выносливост|присутстви|сноровк|контрол|удал[ьи])/;
const HIT = /^(?:hit$|strike$|попа[дс])/;
const ATTACK = /^(?:attack|атак)/;
const DODGE = /^(?:defen[cds]|dodg|защи[тщ]|уклон|уворо|уверну)/;
const CONDITIONS = wordSet("if when while unless until in at during after only если когда пока в во при после только");
const AGAINST = wordSet("against on по против");
const FILLERS = wordSet(`
  to is are be it him her them its his their the a all and hard easy difficult harder easier rolls tests test against
  on from и по от нему ней ним него нее них его ее их против трудно сложно легко чтобы для на со с все имеют проверки`);

function split(tokens: readonly Token[], ends: (token: Token) => boolean): Token[][] {
  const pieces: Token[][] = [[]];
  for (const token of tokens) {
    if (ends(token)) pieces.push([]);
    else pieces.at(-1)?.push(token);
  }
  return pieces;
}

function fieldsOf(words: readonly string[]): Difficulty["fields"] {
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  if (!words.every((word) => FILLERS.has(word) || [HIT, ATTACK, DODGE].some((kind) => kind.test(word)))) return [];
  const isPair = words.some((word) => JOINERS.has(word));
  if (has(DODGE))
    return isPair && (has(HIT) || has(ATTACK)) ? ["attackDR", "defenseDR"] : has(HIT) ? [] : ["defenseDR"];
  // "Attacks are DR14" and "its attacks hit on DR14" do not say whose attacks.
  if (has(ATTACK)) return !has(HIT) && words.some((word) => AGAINST.has(word) || word === "to") ? ["attackDR"] : [];
  return has(HIT) ? ["attackDR"] : [];
}

function inClause(text: string, clause: Token[], isConditional: boolean): Difficulty[] {
  const at = clause.findIndex(({ label }) => label === "dr");
  const number = clause.slice(at + 1, at + 3).find(({ kind }) => kind === "number");
  const words = clause.filter(({ kind, label }) => kind === "word" && label !== "dr").map((token) => token.text);
  if (at < 0 || !number || words.some((word) => ABILITY.test(word))) return [];
  const value = Number(number.text);
  const isPlain = clause.filter(({ kind }) => kind === "number").length === 1 && Number.isInteger(value);
  const isShift = clause[at + 1]?.text === "+" || value < 4 || value > 30;
  return [{ fields: isPlain && !isShift && !isConditional ? fieldsOf(words) : [], value, typed: quote(text, clause) }];
}

/** The DRs that some prose names, apart from tests of an ability. */
export function difficultiesIn(text: string): Difficulty[] {
  return split(tokenize(text), (token) => ".!?".includes(token.text)).flatMap((sentence) => {
    const isConditional = sentence.some((token) => CONDITIONS.has(token.text));
    const labeled = new Set(
      sentence.filter(
        (token, at) => token.text === ":" && sentence[at + 1]?.kind === "word" && sentence[at + 1]?.label !== "dr",
      ),
    );
    return split(sentence, (token) => ",;".includes(token.text) || labeled.has(token))
      .flatMap((clause) => {
        const hasSeveral = clause.filter(({ label }) => label === "dr").length > 1;
        return hasSeveral ? split(clause, (token) => JOINERS.has(token.text)) : [clause];
      })
      .flatMap((clause) => inClause(text, clause, isConditional));
  });
}
