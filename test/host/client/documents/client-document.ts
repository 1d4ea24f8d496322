import { WORLD } from "../../common/kinds.ts";
import { LEVELS } from "../../common/permissions.ts";
import { sheetClassFor } from "../../ui/install.ts";
import { track } from "../connection.ts";
import { hide, NESTED } from "../data/model.ts";
import { fail } from "../faults.ts";
import { fromUuid } from "../uuid.ts";
import { Document } from "./document.ts";
import { preparing } from "./requests.ts";

/** Data preparation, sheets, and the life-cycle methods that a system overrides. */
export class ClientDocument extends Document {
  _configure(options) {
    super._configure(options);
    hide(this, { apps: {}, _sheet: null });
  }

  /** An embedded document is prepared by its parent, at the right moment of the parent's own preparation. */
  _initialize(options = {}) {
    super._initialize(options);
    if (!options[NESTED]) this._safePrepareData();
  }

  _safePrepareData() {
    preparing.depth++;
    try {
      this.prepareData();
    } catch (error) {
      fail(error);
    } finally {
      preparing.depth--;
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  get collection() {
    if (!this.parent) return this.pack ? this.compendium : game[WORLD[this.documentName]];
    return this.parent[this.parent.constructor.getCollectionName(this.documentName)];
  }
  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }
  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get sheet() {
    const Sheet = this._sheet ? null : sheetClassFor(this);
    if (Sheet) this._sheet = new Sheet({ document: this });
    return this._sheet;
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) track(app.render({ ...context, force }));
  }

  toDragData() {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  static async fromDropData({ data, uuid }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`Failed to resolve a ${this.documentName} from the drop`);
    return document;
  }

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }
  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }
  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.userId) track(this.sheet?.render({ force: true }));
    this.system?._onCreate?.(data, options, userId);
  }
  _onUpdate(changed, options, userId) {
    if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.system?._onUpdate?.(changed, options, userId);
  }
  _onDelete(options, userId) {
    this._closeApps();
    this.system?._onDelete?.(options, userId);
  }

  _closeApps() {
    for (const app of Object.values(this.apps)) track(app.close({ submit: false }));
    for (const collection of Object.values(this.collections)) for (const child of collection) child._closeApps();
  }

  _preCreateDescendantDocuments() {}
  _preUpdateDescendantDocuments() {}
  _preDeleteDescendantDocuments() {}
  _onCreateDescendantDocuments(_parent, field, _documents, data, options) {
    if (options.render) this.render(false, { renderContext: `create${field}`, renderData: data });
  }
  _onUpdateDescendantDocuments(_parent, field, _documents, changes, options) {
    if (options.render) this.render(false, { renderContext: `update${field}`, renderData: changes });
  }
  _onDeleteDescendantDocuments(_parent, field, _documents, ids, options) {
    if (options.render) this.render(false, { renderContext: `delete${field}`, renderData: ids });
  }
}
