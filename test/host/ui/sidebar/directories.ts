import { DialogV2 } from "../api/dialog.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import { closest, rowData } from "../dom.ts";
import { label } from "../labels.ts";
import type { Loose, Options } from "../loose.ts";
import { renderTemplate } from "../templates/load.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { setDragData } from "../ux/drag-drop.ts";
import { watch } from "../watch.ts";
import { AbstractSidebarTab } from "./tab.ts";

declare const game: Loose, getDocumentClass: Loose;

export function byName(a: Options, b: Options): number {
  return a.name.localeCompare(b.name, game.i18n.lang);
}

/** Lets the rows of a world directory or a pack be dragged. */
export function dragEntries(root: HTMLElement, type: string): void {
  root.addEventListener("dragstart", (event) => {
    const uuid = closest(event.target, ".directory-item")?.dataset.uuid;
    if (uuid) setDragData(event, { type, uuid });
  });
}

export class DocumentDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Options = { classes: ["directory"] };

  static PARTS = {
    header: { template: "templates/directory-header.hbs" },
    directory: { template: "templates/directory.hbs", scrollable: [""] },
    footer: { template: "templates/directory-footer.hbs" },
  };

  get collection(): Loose {
    return game[this.id];
  }

  override async _prepareContext(options: Options): Promise<Options> {
    const { documentName, createPermission } = this.options;
    return {
      ...(await super._prepareContext(options)),
      entries: this.collection.filter((entry: Loose) => entry.visible).sort(byName),
      canCreate: !!createPermission && game.user.can(createPermission),
      canDraw: documentName === "RollTable",
    };
  }

  override async _onFirstRender(): Promise<void> {
    const { documentName } = this.options;
    dragEntries(this.element, documentName);
    const remove = menuEntry(label("delete"), game.user.isGM, (row) => this.#entryAt(row).delete());
    this._createContextMenu(() => [remove], ".directory-item");
    // A partial render keeps the header, and with it whatever a render hook has added there.
    watch([documentName], () => this.render({ parts: ["directory"] }));
  }

  #entryAt(target: HTMLElement): Loose {
    return this.collection.get(rowData(target, "entry-id"));
  }

  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    const action = event.button === 0 && target.dataset.action;
    if (action === "activateEntry") await this.#entryAt(target).sheet.render({ force: true });
    if (action === "drawResult") await this.#entryAt(target).draw();
    if (action === "createEntry") await this.#create();
  }

  async #create(): Promise<void> {
    const { documentName } = this.options;
    const declared = Object.keys(game.system.documentTypes[documentName] ?? {});
    const types = Object.fromEntries(
      declared.map((type) => [type, game.i18n.localize(`TYPES.${documentName}.${type}`)]),
    );
    const content = await renderTemplate("templates/create-entry.hbs", { types });
    const answer = await DialogV2.input({ window: { title: label("create") }, content });
    if (!answer) return;
    const created = await getDocumentClass(documentName).create({
      ...answer,
      name: answer.name.trim() || types[answer.type],
    });
    await created?.sheet.render({ force: true });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  static override DEFAULT_OPTIONS: Options = { documentName: "Actor", createPermission: "ACTOR_CREATE" };
}

export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  static override DEFAULT_OPTIONS: Options = { documentName: "Item", createPermission: "ITEM_CREATE" };
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static override DEFAULT_OPTIONS: Options = { documentName: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
  static override DEFAULT_OPTIONS: Options = { documentName: "RollTable" };
}
