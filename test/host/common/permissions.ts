import { applyDelta } from "./changes.ts";
import { byId } from "./kinds.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The lowest role that has each permission by default. */
export const PERMISSIONS = {
  ACTOR_CREATE: 3,
  ITEM_CREATE: 3,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
  SETTINGS_MODIFY: 3,
  FILES_UPLOAD: 3,
  FILES_BROWSE: 2,
  JOURNAL_CREATE: 2,
  MANUAL_ROLLS: 2,
  TOKEN_CONFIGURE: 2,
  QUERY_USER: 1,
  MACRO_SCRIPT: 1,
  MESSAGE_WHISPER: 1,
};

export const isGM = (user) => user.role >= ROLES.ASSISTANT;
export const hasPermission = (user, name: string) => user.permissions?.[name] ?? user.role >= PERMISSIONS[name];

export function packLevel(user, ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }) {
  if (user.role === ROLES.GAMEMASTER) return LEVELS.OWNER;
  const granted = Object.entries(ownership).filter(([role]) => user.role >= ROLES[role]);
  return Math.max(LEVELS.NONE, ...granted.map(([, level]) => LEVELS[level]));
}

function actorOf({ kind, source, parent }, find) {
  const scene = kind === "Combatant" && find("Scene", source.sceneId ?? parent?.source.scene);
  const token = kind === "Token" ? source : byId(scene?.tokens, source.tokenId);
  const base = find("Actor", (token ?? source).actorId);
  return base && token && !token.actorLink ? applyDelta(base, token.delta) : base;
}

/** A `node` is `{kind, source, parent}`; `find(kind, id)` gives the source of a world document. */
export function userLevel(user, node, find) {
  const { kind, source, parent } = node;
  if (kind === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (source.author === user._id) return LEVELS.OWNER;
  if (kind === "Token" || kind === "Combatant") {
    const actor = actorOf(node, find);
    return actor ? userLevel(user, { kind: "Actor", source: actor }, find) : LEVELS.NONE;
  }
  const level = source.ownership?.[user._id] ?? source.ownership?.default;
  const inherits = parent && kind !== "Actor" && (kind !== "JournalEntryPage" || level === LEVELS.INHERIT);
  return inherits ? userLevel(user, parent, find) : (level ?? LEVELS.NONE);
}

const only = (changes, keys: string[]) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
const CREATE = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", Token: "TOKEN_CREATE", JournalEntry: "JOURNAL_CREATE" };

export function mayModify(user, action: string, node, changes, find): boolean {
  if (isGM(user)) return true;
  const { kind, source, parent } = node;
  const owns = userLevel(user, node, find) === LEVELS.OWNER;
  if (action === "create") {
    if (kind === "ChatMessage") return owns;
    if (kind === "Macro") return owns && (source.type !== "script" || hasPermission(user, "MACRO_SCRIPT"));
    if (parent && kind !== "Token") return owns;
    return kind in CREATE && hasPermission(user, CREATE[kind]);
  }
  if (action === "delete") return owns && !["Actor", "Token", "Scene", "User", "RollTable"].includes(kind);
  if (kind === "Combat") {
    const mayChange = (change) => {
      const combatant = byId(source.combatants, change._id);
      return combatant && mayModify(user, action, { kind: "Combatant", source: combatant, parent: node }, change, find);
    };
    return only(changes, ["round", "turn", "combatants"]) && (changes.combatants ?? []).every(mayChange);
  }
  if (kind === "Combatant") return owns && only(changes, ["initiative", "defeated", "flags", "system"]);
  return owns && !["ownership", "author", "role", "permissions"].some((key) => key in changes || `==${key}` in changes);
}
