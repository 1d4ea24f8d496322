import { valueAt } from "../ledger/places.ts";
import { SYSTEM_ID } from "./system.ts";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

const PLURALS = { en: new Intl.PluralRules("en"), ru: new Intl.PluralRules("ru") };

type Slots = Record<string, string | number>;

/** English stands in for a language that we lack. */
export function languageOf(code: string): Language {
  return LANGUAGES.find((each) => each === code) ?? "en";
}

export function language(): Language {
  return languageOf(game.i18n.lang);
}

function pluralKey(key: string, lang: Language, count: string | number): string {
  return `${key}.${PLURALS[lang].select(Number(count) || 0)}`;
}

/** Translates a key. `count` picks the plural form. Only `format` fills slots on both versions. */
export function t(key: string, data?: Slots): string {
  if (!data) return game.i18n.localize(key);
  const form = data.count !== undefined && game.i18n.has(`${key}.other`) ? pluralKey(key, language(), data.count) : key;
  return game.i18n.format(form, Object.fromEntries(Object.entries(data).map(([slot, value]) => [slot, String(value)])));
}

/** Translates into someone else's language. Foundry loads only this user's, so any other is read from our own file. */
export async function translatorFor(lang: Language): Promise<typeof t> {
  if (lang === language()) return t;
  const strings: unknown = await (await fetch(`systems/${SYSTEM_ID}/lang/${lang}.json`)).json();
  return (key, data = {}) => {
    const text = [key, pluralKey(key, lang, data.count ?? 0)]
      .map((form) => valueAt(strings, form))
      .find((found) => typeof found === "string");
    return text?.replace(/\{(\w+)\}/g, (_slot, name: string) => String(data[name])) ?? t(key, data);
  };
}
