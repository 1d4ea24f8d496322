import { WORLD } from "../common/kinds.ts";

export function parseUuid(uuid, { relative } = {}) {
  if (typeof uuid !== "string" || !uuid) return null;
  const full = uuid.startsWith(".") && relative ? relative.uuid + uuid : uuid;
  const parts = full.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : WORLD[primaryType] && game[WORLD[primaryType]];
  const primary = embedded.length ? { primaryType, primaryId } : {};
  return { uuid: full, collection, embedded, type: parts.at(-2), id: parts.at(-1), ...primary };
}

/** The child of a document, or a world document; a token's child is its own actor. */
export function findChild(parent, kind, id) {
  if (!parent) return game[WORLD[kind]].get(id);
  if (parent.documentName === "Token") return parent.actor?.id === id ? parent.actor : undefined;
  return parent.getEmbeddedDocument(kind, id);
}

function descend(document, [kind, id, ...rest]) {
  return document && kind ? descend(findChild(document, kind, id), rest) : (document ?? null);
}

export function fromUuidSync(uuid, { strict = true, ...options } = {}) {
  const { collection, embedded, id, primaryId = id } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  if (!collection.index || collection.has(primaryId)) return descend(collection.get(primaryId), embedded);
  if (!embedded.length) return collection.index.get(id) ?? null;
  if (strict) throw new Error(`${uuid} is embedded in a compendium document and cannot be resolved synchronously`);
  return null;
}

export async function fromUuid(uuid, options = {}) {
  const { collection, embedded, id, primaryId = id } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  return descend(collection.index ? await collection.getDocument(primaryId) : collection.get(primaryId), embedded);
}
