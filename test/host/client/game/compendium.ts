import { equals, getProperty, setProperty } from "../../common/objects.ts";
import { LEVELS, packLevel } from "../../common/permissions.ts";
import { Collection } from "../collection.ts";
import { request } from "../connection.ts";

function matches(record, query) {
  return Object.entries(query).every(([key, wanted]) => {
    const [path, operator] = key.split("__");
    if (operator && operator !== "in") throw new Error(`The test host does not model the query "${key}"`);
    return (operator ? wanted : [wanted]).some((value) => equals(getProperty(record, path), value));
  });
}

/** A locked pack, of which a page knows only the index until it asks the server for more. */
export class CompendiumCollection extends Collection {
  locked = true;
  indexed = false;

  constructor({ metadata, index, folders }) {
    super();
    const id = `${game.system.id}.${metadata.name}`;
    this.metadata = { flags: {}, ...metadata, id, packageType: "system", packageName: game.system.id };
    this.index = new Collection(index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) }]));
    const Folder = CONFIG.Folder.documentClass;
    this.folders = new Collection(folders.map((source) => [source._id, new Folder(source, { pack: id })]));
  }

  get collection() {
    return this.metadata.id;
  }
  get title() {
    return this.metadata.label;
  }
  get documentName() {
    return this.metadata.type;
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }
  get ownership() {
    return this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  }
  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user = game.user) {
    return packLevel(user, this.ownership);
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = LEVELS[permission] ?? permission;
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }
  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    const paths = [...(CONFIG[this.documentName].compendiumIndexFields ?? []), ...fields];
    for (const record of await request("pack", { name: this.metadata.name })) {
      for (const path of paths) {
        const value = getProperty(record, path);
        if (value !== undefined) setProperty(this.index.get(record._id), path, value);
      }
    }
    this.indexed = true;
    return this.index;
  }

  async getDocument(id) {
    if (!this.index.has(id)) return null;
    return this.get(id) ?? (await this.getDocuments({ _id__in: [id] }))[0];
  }

  async getDocuments(query = {}) {
    const records = await request("pack", { name: this.metadata.name, ids: query._id__in });
    return records
      .filter((record) => matches(record, query))
      .map((record) => {
        if (!this.has(record._id)) this.set(record._id, new this.documentClass(record, { pack: this.collection }));
        return this.get(record._id);
      });
  }
}
