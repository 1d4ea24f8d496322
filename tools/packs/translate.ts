import { isRecord } from "../files.ts";
import { type Language, LANGUAGES } from "../project.ts";

/** Replaces every `{ en, ru }` leaf with its text in one language. */
export function translate(node: unknown, language: Language, fault: (message: string) => void): unknown {
  if (Array.isArray(node)) return node.map((child) => translate(child, language, fault));
  if (!isRecord(node)) return node;
  if (!LANGUAGES.some((each) => each in node)) {
    return Object.fromEntries(Object.entries(node).map(([name, child]) => [name, translate(child, language, fault)]));
  }
  if (!node[language]) fault(`${JSON.stringify(node)} has no ${language} text`);
  // In YAML's braces an unquoted comma cuts a text short, and the rest becomes a stray key.
  else if (Object.keys(node).length > LANGUAGES.length) fault(`${JSON.stringify(node)} has more than en and ru`);
  return node[language];
}
