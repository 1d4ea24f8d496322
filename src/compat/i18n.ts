export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The user's language, or English where we lack it. */
export function language(): Language {
  return LANGUAGES.find((each) => each === game.i18n.lang) ?? "en";
}

/** Translates a key. `count` picks the plural form. Only `format` fills slots on both versions. */
export function t(key: string, data?: Record<string, string | number>): string {
  const count = data?.count;
  const plural = count !== undefined && game.i18n.has(`${key}.other`);
  const form = plural ? `${key}.${new Intl.PluralRules(language()).select(Number(count) || 0)}` : key;
  if (!data) return game.i18n.localize(form);
  return game.i18n.format(form, Object.fromEntries(Object.entries(data).map(([slot, value]) => [slot, String(value)])));
}
