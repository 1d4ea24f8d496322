import { deepClone } from "../../common/objects.ts";

export class DataModelValidationError extends Error {}

/** What `validate` returns for a bad value. */
export class DataModelValidationFailure {
  constructor({ message }) {
    this.message = message;
  }
  asError() {
    return new DataModelValidationError(this.message);
  }
  toString() {
    return this.message;
  }
}

export class DataField {
  constructor(options = {}) {
    Object.defineProperty(this, "parent", { writable: true });
    Object.assign(this, { options, name: undefined }, this.constructor._defaults);
    for (const key of Object.keys(this.constructor._defaults)) if (key in options) this[key] = options[key];
  }

  static get _defaults() {
    const texts = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, gmOnly: false, ...texts };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  _emptyValue() {
    return undefined;
  }

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    if (given === undefined || given === null) return given;
    const cast = this._cast(given);
    return cast === null ? null : this._cleanType(cast, options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  validate(value, options = {}) {
    try {
      if (value === undefined && this.required && !options.partial) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null || (value === "" && this.blank)) return undefined;
      const verdict = this._validateType(value, options);
      if (verdict instanceof DataModelValidationFailure) return verdict;
      if (verdict === false || this.options.validate?.call(this, value, options) === false) {
        throw new Error(this.validationError);
      }
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure({ message: `${this.fieldPath}: ${error.message}` });
    }
  }

  _validateType() {}

  /** Runs the migrations of the models nested in this field's value. */
  _migrate() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }
}

export function joinFailures(failures) {
  const found = failures.filter(Boolean);
  return found.length ? new DataModelValidationFailure({ message: found.join("\n") }) : undefined;
}
