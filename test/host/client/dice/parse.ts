import { Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, StringTerm } from "./terms.ts";

const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max", "trunc"];

/** Splits what follows an opening parenthesis into its arguments and the rest of the formula. */
function readGroup(text: string) {
  const parts = [""];
  let depth = 0;
  for (const [index, sign] of text.split("").entries()) {
    if (sign === ")" && depth === 0) return { parts, rest: text.slice(index + 1) };
    depth += { "(": 1, ")": -1 }[sign] ?? 0;
    if (sign === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += sign;
  }
  throw new Error("A parenthesis in the formula is not closed");
}

function readOperand(text: string) {
  const opening = /^([a-z]*)\(/.exec(text);
  if (opening) {
    const [whole, fn] = opening;
    const { parts, rest } = readGroup(text.slice(whole.length));
    if (fn ? !FUNCTIONS.includes(fn) : parts.length > 1) throw new Error(`"${text}" is not a formula`);
    return [fn ? new FunctionTerm({ fn, terms: parts }) : new ParentheticalTerm({ term: parts[0] }), rest];
  }
  const word = /^[^\s+\-*/()[\],]+/.exec(text)?.[0];
  if (!word) throw new Error(`Expected a term at "${text}"`);
  const rest = text.slice(word.length);
  const [, number, faces, modifiers] = /^(\d*)d(\d+)((?:[a-z]+\d*)*)$/i.exec(word) ?? [];
  if (faces) {
    return [
      new Die({ number: Number(number || 1), faces: Number(faces), modifiers: modifiers.match(/[a-z]+\d*/gi) ?? [] }),
      rest,
    ];
  }
  return [/^\d*\.?\d+$/.test(word) ? new NumericTerm({ number: word }) : new StringTerm({ term: word }), rest];
}

export function parse(formula: string) {
  if (/[^\s -~]/.test(formula)) throw new Error(`Unresolved StringTerm: "${formula}" holds text that is not ASCII`);
  const terms = [];
  let rest = formula.trim();
  while (rest) {
    const [signs] = /^[-+*/\s]*/.exec(rest);
    const operators = signs.replace(/\s/g, "");
    if (!(terms.length ? /^[-+*/][-+]*$/ : /^[-+]*$/).test(operators)) throw new Error(`"${formula}" is not a formula`);
    const [term, after] = readOperand(rest.slice(signs.length));
    const [flavored = "", flavor] = /^\s*\[([^\]]*)\]/.exec(after) ?? [];
    if (flavor) term.options.flavor = flavor;
    terms.push(...[...operators].map((operator) => new OperatorTerm({ operator })), term);
    rest = after.slice(flavored.length).trim();
  }
  return terms;
}

/** Multiplication and division bind first, and division is not rounded. */
export function totalOf(terms) {
  const addends = [];
  let operators = [];
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operators.push(term.operator);
      continue;
    }
    const value = operators.filter((sign) => sign === "-").length % 2 ? -term.total : term.total;
    if (operators[0] === "*") addends.push(addends.pop() * value);
    else addends.push(operators[0] === "/" ? addends.pop() / value : value);
    operators = [];
  }
  return addends.reduce((sum, value) => sum + value, 0);
}
