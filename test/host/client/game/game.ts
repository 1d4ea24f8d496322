import { BUILDS, WORLD } from "../../common/kinds.ts";
import { Collection } from "../collection.ts";
import { onMessage, request, track } from "../connection.ts";
import { load, receiveChange } from "../documents/events.ts";
import { answerQuery } from "../documents/user.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { generation } from "../version.ts";
import { COLLECTIONS } from "./collections.ts";
import { CompendiumCollection } from "./compendium.ts";
import { Localization } from "./localization.ts";
import { receiveSetting, settings, time } from "./settings.ts";

const TYPED = ["Actor", "Item", "ActiveEffect", "Combat", "Combatant", "ChatMessage"];
const channels = {};

const socket = strict("game.socket", {
  on: (channel, listener) => void (channels[channel] ??= new Set()).add(listener),
  off: (channel, listener) => void channels[channel]?.delete(listener),
  emit: (channel, ...args) => track(request("emit", { channel, args })),
});

/** `game` as the `init` hook finds it: no documents yet, and no translations. */
export function createGame({ manifest, userId, worldId }, language) {
  const version = `${generation}.${BUILDS[generation]}`;
  const typesOf = (kind) => ["base", ...Object.keys(manifest.documentTypes?.[kind] ?? {})];
  return strict("game", {
    ready: false,
    view: "game",
    paused: false,
    version,
    release: strict("game.release", { generation, build: BUILDS[generation], version }),
    system: { languages: [], styles: [], esmodules: [], documentTypes: {}, ...manifest },
    world: { id: worldId, title: "Test host" },
    documentTypes: Object.fromEntries(TYPED.map((kind) => [kind, typesOf(kind)])),
    modules: new Collection(),
    // Systems test for Dice So Nice by this name, and it is not installed here.
    dice3d: undefined,
    userId,
    i18n: strict("game.i18n", new Localization(language)),
    settings,
    socket,
    time,
    packs: new Collection(),
    collections: new Collection(),
    ...Object.fromEntries(Object.values(WORLD).map((name) => [name, undefined])),
    get user() {
      return this.users?.get(userId) ?? null;
    },
    get combat() {
      return this.combats?.viewed ?? null;
    },
    get canvas() {
      return canvas;
    },
  });
}

export function loadWorld({ records, active, packs }) {
  for (const cls of Object.values(COLLECTIONS)) {
    game.collections.set(cls.documentName, (game[WORLD[cls.documentName]] = new cls()));
  }
  for (const pack of packs.map((data) => new CompendiumCollection(data))) game.packs.set(pack.collection, pack);
  for (const kind of Object.keys(WORLD)) for (const source of records[kind]) load(kind, source);
  for (const id of active) game.users.get(id).active = true;

  onMessage("modify", receiveChange);
  onMessage("setting", receiveSetting);
  onMessage("query", (message) => track(answerQuery(message)));
  onMessage("emit", ({ channel, args }) => channels[channel]?.forEach((listener) => listener(...args)));
  onMessage("presence", (message) => {
    const user = Object.assign(game.users.get(message.userId), { active: message.active });
    Hooks.callAll("userConnected", user, message.active);
  });
}
