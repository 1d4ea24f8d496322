import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import { instances } from "../api/lifecycle.ts";
import { rowData } from "../dom.ts";
import type { Loose, Options } from "../loose.ts";
import { byName, dragEntries } from "./directories.ts";
import { AbstractSidebarTab } from "./tab.ts";

declare const game: Loose;

class Compendium extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["compendium-directory", "directory"],
    position: { width: 300, height: 400 },
    window: { resizable: true },
  };

  static PARTS = { directory: { template: "templates/directory.hbs", scrollable: [""] } };

  override async _prepareContext(): Promise<Options> {
    const { collection: pack } = this.options;
    const entries = [...(await pack.getIndex())].map(({ _id, name, img }) => {
      return { id: _id, name, img, uuid: `Compendium.${pack.collection}.${pack.documentName}.${_id}` };
    });
    return { entries: entries.sort(byName), canImport: game.user.isGM, canDraw: pack.documentName === "RollTable" };
  }

  override async _onFirstRender(): Promise<void> {
    dragEntries(this.element, this.options.collection.documentName);
  }

  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    const action = event.button === 0 && target.dataset.action;
    const entry = await this.options.collection.getDocument(rowData(target, "entry-id"));
    if (action === "activateEntry") await entry.sheet?.render({ force: true });
    if (action === "drawResult") await entry.draw();
    if (action === "importEntry")
      await game.collections.get(entry.documentName).importFromCompendium(entry.compendium, entry.id);
  }
}

/** Opens over the sidebar's foot, clear of any sheet that an entry will be dragged to. */
function activateEntry(_event: Event, target: HTMLElement): Promise<unknown> {
  const collection = game.packs.get(rowData(target, "pack"));
  const id = `compendium-${collection.collection.replace(".", "_")}`;
  const options = { id, collection, window: { title: collection.metadata.label } };
  const app = instances.get(id) ?? new Compendium({ ...options, position: { left: innerWidth, top: innerHeight } });
  return app.render({ force: true });
}

export class CompendiumDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "compendium";
  static override DEFAULT_OPTIONS: Options = { classes: ["directory"], actions: { activateEntry } };
  static PARTS = { directory: { template: "templates/packs.hbs", scrollable: [""] } };

  override async _prepareContext(): Promise<Options> {
    const visible = game.packs.filter((pack: Loose) => pack.visible);
    return { packs: visible.map((pack: Loose) => ({ id: pack.collection, name: pack.metadata.label })).sort(byName) };
  }
}
