import { WORLD } from "../../common/kinds.ts";
import { isValidId } from "../../common/objects.ts";
import { parseUuid } from "../uuid.ts";
import { DataField } from "./field.ts";

function checkChoice({ choices }, value) {
  if (!choices) return;
  const list = typeof choices === "function" ? choices() : choices;
  if (Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, value)) return;
  throw new Error(`${value} is not a valid choice`);
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }
  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }
  _cleanType(value) {
    const rounded = this.integer ? Math.round(value) : value;
    const stepped = this.step ? Number((Math.round(rounded / this.step) * this.step).toFixed(8)) : rounded;
    return Math.min(this.max ?? Infinity, Math.max(stepped, this.min ?? -Infinity));
  }
  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? value) || value > (this.max ?? value)) throw new Error("is out of range");
    checkChoice(this, value);
  }
}

export class StringField extends DataField {
  constructor(options = {}) {
    super(options);
    if (this.choices) Object.assign(this, { nullable: options.nullable ?? false, blank: options.blank ?? false });
  }
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }
  getInitialValue(source) {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }
  _cast(value) {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }
  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "") throw new Error("may not be a blank string");
    checkChoice(this, value);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  static get _defaults() {
    return { ...super._defaults, blank: false, trim: false };
  }
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  _validateType(value) {
    JSON.parse(value);
  }
  initialize(value) {
    return value ? JSON.parse(value) : value;
  }
}

class NullableStringField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class FilePathField extends NullableStringField {
  static get _defaults() {
    return { ...super._defaults, categories: [], base64: false, wildcard: false };
  }
  _validateType(value) {
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i.test(value);
    if (this.categories.join() === "IMAGE" && !isImage) throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends NullableStringField {
  static get _defaults() {
    return { ...super._defaults, required: true, readonly: true };
  }
  _cast(value) {
    return super._cast(value.documentName ? value.id : value);
  }
  _validateType(value) {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options) {
    super(options);
    this.model = model;
  }
  static get _defaults() {
    return { ...super._defaults, readonly: false, idOnly: false };
  }
  /** A function becomes a getter, so that the other document is looked up at each read. */
  initialize(id, model) {
    if (this.idOnly) return id;
    const kind = this.model.documentName;
    if (kind === "Folder" && model.pack) return () => game.packs.get(model.pack)?.folders.get(id) ?? null;
    return () => game[WORLD[kind]]?.get(id) ?? null;
  }
  toObject(value) {
    return value?.id ?? value;
  }
}

export class DocumentUUIDField extends NullableStringField {
  static get _defaults() {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }
  _validateType(value) {
    const { type, id, embedded } = parseUuid(value);
    if (!isValidId(id) || !/^[A-Z]/.test(type ?? "")) throw new Error("is not a valid UUID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== embedded.length > 0) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
  }
}
