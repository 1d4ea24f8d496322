import type { Options } from "../loose.ts";

export function describeTabs(group: string, config: Options | null, activeId: string | null): Options {
  const described = (config?.tabs ?? []).map((tab: Options) => {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const prefixed = config?.labelPrefix ? { label: `${config.labelPrefix}.${tab.id}` } : {};
    return [tab.id, { group, active, ...prefixed, ...tab, cssClass }];
  });
  return Object.fromEntries(described);
}

export function showTab(content: HTMLElement, tab: string, group: string): void {
  if (!content.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`No link inside ".tabs" leads to the tab "${tab}" of the group "${group}".`);
  }
  const selector = `.tabs [data-group="${group}"], .tab[data-group="${group}"]`;
  for (const part of content.querySelectorAll<HTMLElement>(selector)) {
    part.classList.toggle("active", part.dataset.tab === tab);
  }
}
