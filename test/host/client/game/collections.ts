import { deepClone } from "../../common/objects.ts";
import { Collection } from "../collection.ts";
import { mergeObject } from "../utils.ts";

export class WorldCollection extends Collection {
  invalidDocumentIds = new Set();

  get documentName() {
    return this.constructor.documentName;
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }
  get folders() {
    const own = game.folders.filter(({ type }) => type === this.documentName);
    return new Collection(own.map((folder) => [folder.id, folder]));
  }

  static registerSheet(...args) {
    foundry.applications.apps.DocumentSheetConfig.registerSheet(CONFIG[this.documentName].documentClass, ...args);
  }

  fromCompendium(document, { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {}) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(mergeObject(data, changes), options);
  }
}

class Users extends WorldCollection {
  static documentName = "User";
  get current() {
    return game.user;
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(test) {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id > b.id ? 1 : -1))[0] ?? null;
  }
}

class Scenes extends WorldCollection {
  static documentName = "Scene";
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return canvas.scene ?? undefined;
  }
  get current() {
    return this.viewed ?? this.active;
  }
}

class CombatEncounters extends WorldCollection {
  static documentName = "Combat";
  #chosen = null;
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  get active() {
    return this.combats.findLast((combat) => combat.active);
  }
  get viewed() {
    return this.combats.find((combat) => combat === this.#chosen) ?? this.active ?? this.combats.at(-1) ?? null;
  }
  set viewed(combat) {
    this.#chosen = combat;
  }
}

class Actors extends WorldCollection {
  static documentName = "Actor";
}
class Items extends WorldCollection {
  static documentName = "Item";
}
class Folders extends WorldCollection {
  static documentName = "Folder";
}
class Journal extends WorldCollection {
  static documentName = "JournalEntry";
}
class Macros extends WorldCollection {
  static documentName = "Macro";
}
class RollTables extends WorldCollection {
  static documentName = "RollTable";
}
class ChatMessages extends WorldCollection {
  static documentName = "ChatMessage";
}

export const COLLECTIONS = {
  Users,
  Folders,
  Actors,
  Items,
  Scenes,
  CombatEncounters,
  Journal,
  Macros,
  RollTables,
  ChatMessages,
};
