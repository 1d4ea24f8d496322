import { mapValues } from "../../common/objects.ts";
import { ObjectField, SchemaField } from "../data/container-fields.ts";
import { DataField } from "../data/field.ts";
import { TypeDataField } from "../data/model-fields.ts";
import * as scalar from "../data/scalar-fields.ts";

export const text = (initial = "") => new scalar.StringField({ required: true, initial });
export const flag = (initial = false) => new scalar.BooleanField({ initial });
export const number = (initial, options = {}) =>
  new scalar.NumberField({ required: true, nullable: initial === null, initial, ...options });
export const image = (initial = null) => new scalar.FilePathField({ categories: ["IMAGE"], initial });
export const idOf = () => new scalar.DocumentIdField({ readonly: false });
export const link = (documentName, options?) => new scalar.ForeignDocumentField({ documentName }, options);
export const author = () => link("User", { initial: () => game.userId });
export const name = () => new scalar.StringField({ required: true, blank: false });

/** Fields that Foundry has and only its canvas or its own windows read: stored as given, and never checked. */
export const unchecked = (names: string) =>
  Object.fromEntries(names.split(/\s+/).map((key) => [key, new DataField({ nullable: true })]));

export const identity = () => ({ _id: new scalar.DocumentIdField(), flags: new ObjectField() });

export function stats() {
  const blank = unchecked("coreVersion systemId systemVersion createdTime modifiedTime lastModifiedBy exportSource");
  return new SchemaField({
    ...mapValues(blank, () => new DataField({ nullable: true, required: true })),
    compendiumSource: new scalar.DocumentUUIDField(),
    duplicateSource: new scalar.DocumentUUIDField(),
  });
}

export const ownership = (level = 0) => {
  const isLevel = (value) => [-1, 0, 1, 2, 3].includes(value);
  const field = new ObjectField({ validate: (levels) => Object.values(levels).every(isLevel) });
  return Object.assign(field, { initial: { default: level } });
};

/** What every document listed in the sidebar has. */
export const listed = () => ({
  ...identity(),
  name: name(),
  folder: link("Folder"),
  sort: number(0, { integer: true }),
  ownership: ownership(),
  _stats: stats(),
});

/** Actors and Items must name a subtype; the other kinds default to `base`. */
export function typed(kind: string) {
  const initial = ["Actor", "Item"].includes(kind) ? undefined : "base";
  const validate = (type) => {
    if (type !== initial && (type === "base" || !game.documentTypes[kind].includes(type))) {
      throw new Error(`"${type}" is not a valid type for the ${kind} Document class`);
    }
  };
  return {
    type: new scalar.StringField({ required: true, blank: false, initial, validate }),
    system: new TypeDataField(kind),
  };
}

/** Names that Foundry has deprecated or removed throw, where a silent `undefined` would hide the mistake. */
export function refuse(target, names: string[]) {
  for (const key of names) {
    Object.defineProperty(target, key, {
      configurable: true,
      get() {
        throw new Error(`"${key}" is absent or deprecated in this Foundry version`);
      },
    });
  }
}
