import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { rowData } from "../dom.ts";
import type { Loose, Options } from "../loose.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";

declare const game: Loose, Hooks: Loose, fromUuid: Loose;

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Options = { position: { width: 600 } };

  get actor(): Loose {
    return this.document;
  }

  get token(): Loose {
    return this.document.token ?? null;
  }

  override async _onRender(context: Options, options: Options): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if ((event.target as HTMLElement).hasAttribute("data-link")) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = itemId ? this.actor.items.get(itemId) : effectId && this.actor.effects.get(effectId);
    if (dragged) setDragData(event, { type: dragged.documentName, uuid: dragged.uuid });
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) throw new Error(`The dropped document ${data.uuid} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Loose): Promise<Loose> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    if (dropped.documentName === "ActiveEffect") return this._onDropActiveEffect(event, dropped);
    return dropped.documentName === "Folder" ? this._onDropFolder(event, dropped) : null;
  }

  async _onDropItem(event: DragEvent, item: Loose): Promise<Loose> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const source = item.pack ? game.items.fromCompendium(item) : item.toObject();
    const [created] = await this.actor.createEmbeddedDocuments("Item", [source]);
    return created ?? null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Loose): Promise<Loose> {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    const [created] = await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: Loose): Promise<Loose> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Loose): Promise<Loose> {
    return null;
  }

  /** Moves the item to the place of the row that it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Loose): Promise<Loose[]> | undefined {
    const row = (event.target as HTMLElement).closest("[data-item-id]");
    const targetId = rowData(row, "item-id");
    if (!row?.parentElement || targetId === item.id) return undefined;
    const shown = [...row.parentElement.children].flatMap((sibling) => sibling.getAttribute("data-item-id") ?? []);
    const order = shown.filter((id) => id !== item.id).toSpliced(shown.indexOf(targetId), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
