import { childKind, childrenOf, EMBEDDED, WORLD } from "../../common/kinds.ts";
import { getProperty } from "../../common/objects.ts";
import { LEVELS, mayModify, userLevel } from "../../common/permissions.ts";
import { DataModel, hide } from "../data/model.ts";
import { ForcedDeletion } from "../operators.ts";
import { generation } from "../version.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.ts";

const nodeOf = (document) =>
  document && { kind: document.documentName, source: document._source, parent: nodeOf(document.parent) };
const findSource = (kind, id) => game[WORLD[kind]]?.get(id)?._source;

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid`);
}

/** Identity, permissions, flags and the calls that write. */
export class Document extends DataModel {
  static documentName;

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }
  static get TYPES() {
    return game.documentTypes[this.documentName];
  }
  static get metadata() {
    const name = this.documentName;
    return { name, collection: WORLD[name], label: name, embedded: EMBEDDED[name] ?? {} };
  }
  static getCollectionName(name) {
    return EMBEDDED[this.documentName]?.[name] ?? (childKind(this.documentName, name) ? name : null);
  }

  _configure({ pack = null }) {
    hide(this, { pack: pack ?? this.parent?.pack ?? null });
  }

  // A fragment does not say which model its `system` belongs to, so the document's own type is lent to it.
  _migrateChanges(changes) {
    const lent = !("type" in changes) && this.schema.has("system");
    if (lent) changes.type = this._source.type;
    super._migrateChanges(changes);
    if (lent) delete changes.type;
    return changes;
  }

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get isEmbedded() {
    return this.parent !== null;
  }
  get inCompendium() {
    return this.pack !== null;
  }
  get uuid() {
    if (!this.id) return generation === 14 ? null : `${this.documentName}.null`;
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }
  get collections() {
    return Object.fromEntries(childrenOf(this.documentName).map(([, field]) => [field, this[field]]));
  }

  getUserLevel(user = game.user) {
    return this.pack ? game.packs.get(this.pack).getUserLevel(user) : userLevel(user._source, nodeOf(this), findSource);
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = LEVELS[permission] ?? permission;
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user, action, data = {}) {
    return mayModify(user._source, action, nodeOf(this), data, findSource);
  }
  static canUserCreate(user) {
    const node = {
      kind: this.documentName,
      source: ["ChatMessage", "Macro"].includes(this.documentName) ? { author: user.id } : {},
    };
    return mayModify(user._source, "create", node, {}, findSource);
  }

  static async createDocuments(data = [], operation = {}) {
    return createDocuments(this.implementation, data, operation);
  }
  static async updateDocuments(updates = [], operation = {}) {
    return updateDocuments(this.implementation, updates, operation);
  }
  static async deleteDocuments(ids = [], operation = {}) {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data = {}, operation = {}) {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }
  async update(data = {}, operation = {}) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...data, _id: this.id }], context))[0];
  }
  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  clone(changes = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    const { source } = this._preview(changes);
    if (!keepId) source._id = null;
    if (addSource) source._stats.duplicateSource = this.uuid;
    const place = { parent: this.parent, pack: this.pack, ...context };
    return save ? this.constructor.create(source, { ...place, keepId }) : new this.constructor(source, place);
  }

  getEmbeddedCollection(name) {
    const field = this.constructor.getCollectionName(name);
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[field];
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  _embeddedClass(name) {
    return CONFIG[this.getEmbeddedCollection(name).documentName].documentClass;
  }
  async createEmbeddedDocuments(name, data = [], operation = {}) {
    return this._embeddedClass(name).createDocuments(data, { ...operation, parent: this });
  }
  async updateEmbeddedDocuments(name, updates = [], operation = {}) {
    return this._embeddedClass(name).updateDocuments(updates, { ...operation, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids = [], operation = {}) {
    return this._embeddedClass(name).deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope, key) {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      generation === 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}
  static async _onCreateOperation() {}
  static async _onUpdateOperation() {}
  static async _onDeleteOperation() {}
}
