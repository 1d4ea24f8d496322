import { ApplicationV2 } from "../api/application.ts";
import { element, find } from "../dom.ts";
import { label, type Label } from "../labels.ts";
import type { Options } from "../loose.ts";

export const SIDEBAR_TABS = {
  chat: "fa-comments",
  combat: "fa-shield-halved",
  actors: "fa-user",
  items: "fa-suitcase",
  journal: "fa-book-open",
  tables: "fa-table-list",
  compendium: "fa-book-atlas",
  settings: "fa-gears",
};

export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
  };

  override tabGroups: Options = { primary: "chat" };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const buttons = Object.entries(SIDEBAR_TABS).map(([tab, glyph]) =>
      element("button", {
        type: "button",
        class: `ui-control icon fa-solid ${glyph} ${tab === this.tabGroups.primary ? "active" : ""}`,
        "data-action": "tab",
        "data-group": "primary",
        "data-tab": tab,
        "data-tooltip": true,
        "aria-label": label(tab as Label),
      }),
    );
    const places = Object.keys(SIDEBAR_TABS).map((id) => element("template", { id }));
    return [
      element("nav", { id: "sidebar-tabs", class: "tabs" }, ...buttons),
      element("div", { id: "sidebar-content" }, ...places),
    ];
  }

  /** Drawn once: the tabs are applications of their own. */
  override _replaceHTML(pieces: HTMLElement[], content: HTMLElement): void {
    if (!content.hasChildNodes()) content.append(...pieces);
  }

  override changeTab(tab: string, group: string, options?: Options): void {
    super.changeTab(tab, group, options);
    find("#chat-notifications .chat-log").replaceChildren();
  }
}
