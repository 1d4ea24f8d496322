import Handlebars from "handlebars";
import { element } from "../dom.ts";
import type { Loose, Options } from "../loose.ts";
import { fieldGroup, fieldInput, listChoices, numberInput, selectElement, withAttributes } from "./inputs.ts";

declare const game: Loose;

const safe = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

function localize(key: unknown, { hash }: Options): string {
  if (!key) throw new Error("The localize helper was given no key.");
  return Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
}

function numberFormat(value: unknown, { hash: { decimals = 0, sign = false } }: Options): Handlebars.SafeString {
  const number = Number.parseFloat(String(value));
  if (Number.isNaN(number)) throw new Error(`numberFormat was given "${String(value)}", which is not a number.`);
  return safe(`${sign && number >= 0 ? "+" : ""}${number.toFixed(decimals)}`);
}

function radioBoxes(name: string, choices: Options, { hash }: Options): Handlebars.SafeString {
  const boxes = listChoices(choices, hash).map(({ value, text }) => {
    const input = element("input", { type: "radio", name, value, checked: value === String(hash.checked) });
    return element("label", { class: "checkbox" }, input, ` ${text}`).outerHTML;
  });
  return safe(boxes.join(""));
}

const formGroup = (field: Loose, { hash }: Options): Handlebars.SafeString => safe(fieldGroup(field, hash).outerHTML);

/** Foundry's documented helpers, less `editor` and `timeSince`, which throw like any unknown one. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    numberFormat,
    radioBoxes,
    formGroup,
    formField: formGroup,
    formInput: (field, { hash }) => safe(fieldInput(field, hash).outerHTML),
    numberInput: (value, { hash }) =>
      safe(withAttributes(numberInput({ ...hash, value }), { ...hash, classes: hash.class }).outerHTML),
    selectOptions: (choices, { hash }) => safe(selectElement(choices, hash).innerHTML),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: (...values: unknown[]) => safe(values.slice(0, -1).join("")),
    ifThen: (condition, whenTrue, whenFalse) => (condition ? whenTrue : whenFalse),
    object: ({ hash }) => hash,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
