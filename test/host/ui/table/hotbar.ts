import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import { rowData } from "../dom.ts";
import type { Loose, Options } from "../loose.ts";
import { getDragEventData } from "../ux/drag-drop.ts";
import { watch } from "../watch.ts";

declare const game: Loose, Hooks: Loose, fromUuid: Loose;

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function macroIn(slot: number | string): Loose {
  const id = game.user.hotbar[slot];
  return id && game.macros.get(id);
}

function execute(_event: Event, target: HTMLElement): unknown {
  return macroIn(rowData(target, "slot"))?.execute();
}

export class Hotbar extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Options = {
    id: "hotbar",
    tag: "section",
    window: { frame: false, positioned: false },
    actions: { execute },
  };

  static PARTS = { slots: { template: "templates/hotbar.hbs" } };

  override async _prepareContext(): Promise<Options> {
    return { slots: SLOTS.map((slot) => ({ slot, macro: macroIn(slot) })) };
  }

  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
    watch(["User", "Macro"], () => this.render());
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const slot = rowData(event.target, "slot");
    const data = getDragEventData(event);
    // Assumed, as the harsher reading: the slot arrives as the string that the markup holds.
    if (!slot || Hooks.call("hotbarDrop", this, data, slot) === false) return;
    if (data.type === "Macro") await game.user.assignHotbarMacro(await fromUuid(data.uuid), slot);
  }
}
