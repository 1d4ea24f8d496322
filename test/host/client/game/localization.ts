import { expandObject, flattenObject, getProperty } from "../../common/objects.ts";
import { fail } from "../faults.ts";
import { mergeObject } from "../utils.ts";
import { generation } from "../version.ts";

// Foundry passes titles and labels through `localize` whether they are keys or words, so only keys can be missing.
const LOOKS_LIKE_KEY = /^[A-Z][A-Za-z0-9_]*(\.[\w-]+)+$/;

async function readLanguage(lang) {
  const translations = {};
  for (const { path } of game.system.languages.filter((language) => language.lang === lang)) {
    const flat = flattenObject(await (await fetch(`/systems/${game.system.id}/${path}`)).json());
    for (const key of Object.keys(flat)) {
      const clash = key.split(".").findIndex((_, end, parts) => parts.slice(0, end).join(".") in flat);
      if (clash >= 0) throw new Error(`${path}: "${key}" collides with a shorter key`);
    }
    mergeObject(translations, expandObject(flat));
  }
  return translations;
}

function labelFields(schema, prefixes, path = []) {
  for (const [name, field] of schema.entries()) {
    for (const prefix of prefixes) {
      for (const part of ["label", "hint"]) {
        const key = [prefix, "FIELDS", ...path, name, part].join(".");
        if (!field.options[part] && game.i18n.has(key)) field[part] = game.i18n.localize(key);
      }
    }
    if (field.fields) labelFields(field, prefixes, [...path, name]);
    else if (field.element?.fields) labelFields(field.element, prefixes, [...path, name, "element"]);
  }
}

export class Localization {
  translations = {};
  _fallback = {};

  constructor(lang) {
    this.lang = lang;
  }

  async initialize() {
    const fallback = this.lang === "en" ? {} : readLanguage("en");
    [this.translations, this._fallback] = await Promise.all([readLanguage(this.lang), fallback]);
    document.documentElement.lang = this.lang;
    for (const kind of Object.keys(game.documentTypes)) {
      for (const model of Object.values(CONFIG[kind].dataModels)) Localization.localizeDataModel(model);
    }
  }

  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    labelFields(model.schema, prefixes);
  }

  has(key, fallback = true) {
    const sources = fallback ? [this.translations, this._fallback] : [this.translations];
    return sources.some((source) => typeof getProperty(source, key) === "string");
  }

  localize(key, data) {
    if (data !== undefined) {
      if (generation === 13) throw new Error(`localize("${key}", data) fills nothing on v13: use format`);
      return this.format(key, data);
    }
    if (this.has(key, false)) return getProperty(this.translations, key);
    if (LOOKS_LIKE_KEY.test(key)) fail(new Error(`The translation key ${key} is missing in "${this.lang}"`));
    return this.has(key) ? getProperty(this._fallback, key) : key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, slot) => {
      if (data[slot] === undefined) fail(new Error(`Nothing fills {${slot}} of ${key}`));
      return data[slot];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
