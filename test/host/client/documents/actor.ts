import { deepClone, expandObject, getProperty } from "../../common/objects.ts";
import { SchemaField } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { hide } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { mergeObject } from "../utils.ts";
import { generation } from "../version.ts";
import { ClientDocument } from "./client-document.ts";
import { applyChange, changesOf } from "./effect.ts";
import { image, listed, typed, unchecked } from "./schema.ts";
import { tokenLooks } from "./token.ts";

export class Actor extends ClientDocument {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image((source) => this.implementation.getDefaultArtwork(source).img),
      prototypeToken: new SchemaField({ ...tokenLooks(), ...unchecked("randomImg appendNumber prependAdjective") }),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    return source;
  }

  _initialize(options) {
    hide(this, { statuses: new Set(), overrides: {}, _effectsCleared: false });
    super._initialize(options);
  }

  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get itemTypes() {
    return this.items.documentsByType;
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  prepareData() {
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  prepareBaseData() {
    this._effectsCleared = true;
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    if (generation === 14 && !this._effectsCleared) throw new Error("Actor#prepareBaseData must call super on v14");
    this.applyActiveEffects(...(generation === 14 ? ["initial"] : []));
  }

  applyActiveEffects(phase = "initial") {
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap(changesOf).filter((change) => change.key && change.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      mergeObject(this.overrides, expandObject({ [change.key]: applyChange(this, change) }));
    }
  }

  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    const isMine = (token) => token.actorId === this.id && (token.actorLink || !linked);
    return [scenes].flat().flatMap((scene) => scene.tokens.filter(isMine));
  }

  getActiveTokens(linked = false, asDocuments = false) {
    if (!canvas.ready) return [];
    const tokens = this.getDependentTokens({ scenes: canvas.scene, linked });
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data = {}, options = {}) {
    const {
      randomImg: _image,
      appendNumber,
      prependAdjective: _adjective,
      ...looks
    } = deepClone(this._source.prototypeToken);
    if (appendNumber && !looks.actorLink) {
      looks.name += ` (${this.getDependentTokens({ scenes: options.parent ?? canvas.scene ?? [] }).length + 1})`;
    }
    return new CONFIG.Token.documentClass(mergeObject({ ...looks, actorId: this.id }, data), options);
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const marks = (effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId);
    const ids = this.effects.filter(marks).map(({ id }) => id);
    if (ids.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (!active && active !== undefined) return undefined;
    const cls = CONFIG.ActiveEffect.documentClass;
    const effect = await cls.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return cls.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const stat = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? stat.value : stat) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(wanted, 0, stat.max) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!data.prototypeToken?.texture?.src) this.updateSource({ "prototypeToken.texture.src": this.img });
    return undefined;
  }
}
