import { ApplicationV2 } from "../api/application.ts";
import type { Loose, Options } from "../loose.ts";

declare const game: Loose, ui: Loose;

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";

  static override DEFAULT_OPTIONS: Options = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as Loose).tabName;
  }

  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  get isPopout(): boolean {
    return false;
  }

  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  override _initializeApplicationOptions(options: Options): Options {
    return super._initializeApplicationOptions({ id: this.tabName, classes: [`${this.tabName}-sidebar`], ...options });
  }

  override async _prepareContext(options: Options): Promise<Options> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _renderFrame(options: Options): Promise<HTMLElement> {
    const root = await super._renderFrame(options);
    Object.assign(root.dataset, { tab: this.tabName, group: "primary" });
    root.classList.toggle("active", this.active);
    return root;
  }
}
