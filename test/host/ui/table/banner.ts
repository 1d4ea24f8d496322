import { element, find } from "../dom.ts";
import { label, type Label } from "../labels.ts";
import type { Loose } from "../loose.ts";

declare const game: Loose;

function switcher(title: Label, parameter: string, choices: string[][], current: string): HTMLElement {
  const links = choices.map(([value = "", text = value]) => {
    const query = new URLSearchParams(location.search);
    query.set(parameter, value);
    return element("a", { href: `?${query}`, "aria-current": value === current && "true" }, text);
  });
  return element("nav", { "aria-label": label(title) }, ...links);
}

export function renderBanner(): void {
  const theme = new URLSearchParams(location.search).get("theme") === "light" ? "light" : "dark";
  document.body.classList.remove("theme-dark", "theme-light");
  document.body.classList.add(`theme-${theme}`, `system-${game.system.id}`);
  document.documentElement.lang = game.i18n.lang;
  const users = [...game.users].map((user) => [user.name]);
  const languages = Object.entries({ en: "English", ru: "Русский" });
  const themes = Object.entries({ dark: label("dark"), light: label("light") });
  find("#fixture-banner").replaceChildren(
    element("strong", {}, label("banner")),
    switcher("user", "user", users, game.user.name),
    switcher("language", "lang", languages, game.i18n.lang),
    switcher("theme", "theme", themes, theme),
  );
}
