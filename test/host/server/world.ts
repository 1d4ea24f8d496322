import { applyChanges, applyDelta } from "../common/changes.ts";
import { byId, EMBEDDED, WORLD } from "../common/kinds.ts";
import { deepClone, mapValues, randomID } from "../common/objects.ts";
import { LEVELS, mayModify, ROLES } from "../common/permissions.ts";

const USERS = { gm: ROLES.GAMEMASTER, gm2: ROLES.GAMEMASTER, player1: ROLES.PLAYER, player2: ROLES.PLAYER };
const COLORS = ["#b5482f", "#8a5fb0", "#2f7fb5", "#3f9452"];

/** The stored records of a world. Like Foundry's server, it runs none of the system's code. */
export class World {
  records = mapValues(WORLD, () => []);
  settings = {};
  #stamp;

  /** `stamp` holds the versions that go into each record's `_stats`. */
  constructor(stamp) {
    this.#stamp = stamp;
    this.records.User = Object.entries(USERS).map(([name, role], index) => {
      return { _id: `user${index}${name}`.padEnd(16, "0"), name, role, color: COLORS[index] };
    });
  }

  /** Starts from a saved world. Its records replace those of the same kind, and its settings are laid over these. */
  load({ records, settings }) {
    Object.assign(this.records, deepClone(records));
    for (const [owner, values] of Object.entries(settings))
      this.settings[owner] = { ...this.settings[owner], ...values };
  }

  /** The world as it is stored, in the form that `load` takes. */
  save() {
    return deepClone({ records: this.records, settings: this.settings });
  }

  find = (kind, id) => byId(this.records[kind], id);

  #child(parent, kind, id) {
    let source;
    if (parent?.kind !== "Token") source = byId(this.#siblings(parent, kind), id);
    else if (this.find("Actor", id)) source = applyDelta(this.find("Actor", id), parent.source.delta);
    if (!source) throw new Error(`${kind} "${id}" does not exist!`);
    return { kind, source, parent };
  }

  #siblings(parent, kind) {
    const list = parent ? parent.source[EMBEDDED[parent.kind]?.[kind]] : this.records[kind];
    if (!Array.isArray(list)) throw new Error(`There is no collection of ${kind} here.`);
    return list;
  }

  #resolve(uuid) {
    const parts = uuid?.split(".") ?? [];
    let node = null;
    while (parts.length) node = this.#child(node, parts.shift(), parts.shift());
    return node;
  }

  /** Applies one batch, whole or not at all, and returns what every client is told. */
  modify(user, { action, type, parentUuid, entries, options }) {
    const parent = this.#resolve(parentUuid);
    const nodes = entries.map((entry) =>
      action === "create" ? this.#newNode(parent, type, entry, entries) : this.#child(parent, type, entry._id ?? entry),
    );
    nodes.forEach((node, index) => {
      if (mayModify(user, action, node, entries[index], this.find)) return;
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${node.source._id}]`);
    });
    const stats = { ...this.#stamp, modifiedTime: Date.now(), lastModifiedBy: user._id };
    const result = nodes.map((node, index) => {
      const outcome = this.#apply(action, node, entries[index], stats);
      keepInDelta(node, action, outcome);
      return outcome;
    });
    if (type === "Combatant" && options.combatTurn !== undefined) parent.source.turn = options.combatTurn;
    const roots = [...new Set(nodes.map(rootOf))].map(({ kind, source }) => ({ kind, source }));
    return { action, type, parentUuid, options, userId: user._id, result, roots };
  }

  #newNode(parent, kind, source, batch) {
    source._id ??= randomID();
    if (byId(this.#siblings(parent, kind), source._id) || byId(batch, source._id) !== source) {
      throw new Error(`The _id [${source._id}] already exists within the ${kind} collection.`);
    }
    return { kind, source, parent };
  }

  #apply(action, { kind, source, parent }, changes, stats) {
    if (action === "update") {
      const { modifiedTime, lastModifiedBy } = stats;
      if (source._stats) changes._stats = { ...changes._stats, modifiedTime, lastModifiedBy };
      applyChanges(source, changes, kind);
      return changes;
    }
    const siblings = this.#siblings(parent, kind);
    if (action === "delete") return siblings.splice(siblings.indexOf(source), 1)[0]._id;
    if (source._stats) Object.assign(source._stats, stats, { createdTime: stats.modifiedTime });
    if (source.ownership && !parent) source.ownership[stats.lastModifiedBy] ??= LEVELS.OWNER;
    if (kind === "ChatMessage") source.timestamp ??= stats.modifiedTime;
    siblings.push(source);
    return source;
  }
}

const rootOf = (node) => (node.parent ? rootOf(node.parent) : node);

/** An unlinked token's actor is not stored: what was done to it, or inside it, goes into the token's delta. */
function keepInDelta(node, action, changes) {
  if (node.parent?.kind === "Token") {
    const { _id, _stats, prototypeToken: _prototype, items, effects, ...own } = changes;
    applyChanges(node.parent.source.delta, own);
    for (const [kind, changed] of Object.entries({ Item: items, ActiveEffect: effects })) {
      const children = node.source[EMBEDDED.Actor[kind]];
      for (const { _id } of changed ?? []) keepInDelta({ kind, source: byId(children, _id), parent: node }, "update");
    }
  } else if (node.parent?.parent?.kind === "Token") {
    const list = node.parent.parent.source.delta[EMBEDDED.Actor[node.kind]];
    const { _id } = node.source;
    const at = list.findIndex((child) => child._id === _id);
    list[at < 0 ? list.length : at] = action === "delete" ? { _id, _tombstone: true } : deepClone(node.source);
  } else if (node.parent) keepInDelta(node.parent, "update");
}
