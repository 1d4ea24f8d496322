import { track, write } from "../connection.ts";
import { DataField } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { expireEffects } from "../documents/effect.ts";
import { MODE_OPTION, MODES } from "../documents/message-modes.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";

const registered = new Map();
const menus = new Map();
let stored = {};

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

// Client settings are kept for the tab, so that two users can sit in one browser.
const storageKey = (id) => `${game.userId}:${id}`;
const ownerOf = ({ scope }) => (scope === "user" ? game.userId : "world");
const read = (config) =>
  (config.scope === "client" ? sessionStorage.getItem(storageKey(config.id)) : stored[ownerOf(config)]?.[config.id]) ??
  null;

function cast({ type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (type?.prototype instanceof DataModel) return new type(value ?? {});
  return [String, Number, Boolean].includes(type) && value !== null && value !== undefined ? type(value) : value;
}

function get(namespace, key) {
  const config = configOf(namespace, key);
  const json = read(config);
  return cast(config, json === null ? structuredClone(config.default) : JSON.parse(json));
}

async function set(namespace, key, given, options = {}) {
  const config = configOf(namespace, key);
  const value = config.type instanceof DataField ? config.type.clean(given) : given;
  const failure = config.type instanceof DataField && config.type.validate(value);
  if (failure) throw failure.asError();
  const json = JSON.stringify(value ?? null);
  if (json === read(config)) return get(namespace, key);
  if (config.scope === "client") {
    sessionStorage.setItem(storageKey(config.id), json);
    config.onChange?.(get(namespace, key), options);
    Hooks.callAll("clientSettingChanged", config.id, get(namespace, key), options);
  } else await write("setting", { key: config.id, value: json, scope: config.scope, options });
  return get(namespace, key);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  get,
  set,
  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const fallback = config.type instanceof DataField ? config.type.getInitialValue() : null;
    registered.set(id, { scope: "client", ...config, default: config.default ?? fallback, namespace, key, id });
  },
  registerMenu(namespace, key, config) {
    menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  },
});

export function receiveSetting({ key, value, owner, options, userId }) {
  const isNew = stored[owner]?.[key] === undefined;
  (stored[owner] ??= {})[key] = value;
  const config = registered.get(key);
  if (!config || owner !== ownerOf(config)) return;
  const setting = { key, value: get(config.namespace, config.key) };
  config.onChange?.(setting.value, options, userId);
  if (isNew) Hooks.callAll("createSetting", setting, options, userId);
  else Hooks.callAll("updateSetting", setting, { value }, options, userId);
}

let worldTime = 0;

export const time = strict("game.time", {
  get worldTime() {
    return worldTime;
  },
  get serverTime() {
    return Date.now();
  },
  set: (seconds, options) => set("core", "time", seconds, options),
  async advance(seconds, options) {
    if (!Number.isFinite(seconds)) throw new Error("The test host advances time only by a number of seconds");
    return time.set(worldTime + seconds, options);
  },
});

function onTimeChange(now, options, userId) {
  const delta = now - worldTime;
  worldTime = now;
  Hooks.callAll("updateWorldTime", now, delta, options, userId);
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  track(expireEffects([...game.actors, ...tokens.map(({ actor }) => actor)], { time: now }));
}

export function loadSettings(values, language) {
  stored = values;
  settings.register("core", "language", { type: String, default: language });
  settings.register("core", MODE_OPTION, {
    type: new foundry.data.fields.StringField({ required: true, choices: MODES, initial: Object.keys(MODES)[0] }),
  });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { resource: "", skipDefeated: false } });
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange: onTimeChange });
  worldTime = get("core", "time");
}
