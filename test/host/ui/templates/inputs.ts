import { element } from "../dom.ts";
import { localizeText } from "../labels.ts";
import type { Loose, Options } from "../loose.ts";

declare const foundry: Loose, game: Loose;

interface Choice {
  value: string;
  text: string;
  group?: string;
}

export function listChoices(choices: Loose, { valueAttr, labelAttr = "label", localize, sort }: Options): Choice[] {
  const isList = Array.isArray(choices);
  const listed = Object.entries<Loose>(choices).map(([key, choice]): Choice => {
    const isRecord = typeof choice === "object";
    const text = String(isRecord ? choice[labelAttr] : choice);
    const value = isRecord ? (choice[valueAttr ?? (isList ? "value" : "")] ?? key) : key;
    return { value: String(value), text: localize ? localizeText(text) : text, group: choice.group };
  });
  return sort ? listed.sort((a, b) => a.text.localeCompare(b.text, game.i18n.lang)) : listed;
}

export function selectElement(choices: Loose, config: Options): HTMLElement {
  const chosen = [config.selected ?? []].flatMap((one) => (one instanceof Set ? [...one] : one)).map(String);
  const select = element("select");
  if (typeof config.blank === "string") select.append(element("option", { value: "" }, config.blank));
  const groups = new Map<string, HTMLElement>();
  for (const { value, text, group } of listChoices(choices, config)) {
    if (group && !groups.has(group)) {
      const label = config.localize ? localizeText(group) : group;
      groups.set(group, select.appendChild(element("optgroup", { label })));
    }
    (groups.get(group ?? "") ?? select).append(element("option", { value, selected: chosen.includes(value) }, text));
  }
  return select;
}

export function withAttributes(input: HTMLElement, config: Options): HTMLElement {
  for (const name of ["name", "id", "placeholder"]) if (config[name]) input.setAttribute(name, config[name]);
  for (const name of ["disabled", "readonly", "required", "autofocus"]) input.toggleAttribute(name, !!config[name]);
  if (config.classes) input.className = config.classes;
  for (const [name, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${name}`, String(value));
  Object.assign(input.dataset, config.dataset);
  return input;
}

export function numberInput({ value, min, max, step = "any" }: Options): HTMLElement {
  return element("input", { type: "number", value, min, max, step });
}

function choiceInput(field: Loose, choices: Loose, config: Options): HTMLElement {
  const listed = typeof choices === "function" ? choices() : choices;
  const isValues = Array.isArray(listed) && typeof listed[0] !== "object";
  const isNumber = field instanceof foundry.data.fields.NumberField;
  const mayBeEmpty = !field.required || (isNumber ? field.nullable : field.blank);
  const select = selectElement(isValues ? Object.fromEntries(listed.map((value) => [value, value])) : listed, {
    blank: mayBeEmpty ? "" : undefined,
    ...config,
    selected: config.value,
  });
  if (isNumber) select.dataset.dtype = "Number";
  return select;
}

function bareInput(field: Loose, config: Options): HTMLElement {
  const { BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;
  const { value } = config;
  if (field instanceof BooleanField) return element("input", { type: "checkbox", checked: !!value });
  if (field instanceof HTMLField) {
    const editor = element("prose-mirror", { value: value ?? "", toggled: !!config.toggled });
    if (config.height) editor.style.height = `${config.height}px`;
    editor.innerHTML = config.enriched ?? "";
    return editor;
  }
  if (!(field instanceof NumberField || field instanceof StringField)) {
    throw new Error(`The test host draws no input for a ${field?.constructor.name ?? "missing field"}.`);
  }
  const choices = config.choices ?? config.options ?? field.choices;
  if (choices) return choiceInput(field, choices, config);
  if (field instanceof NumberField) {
    return numberInput({ min: field.min, max: field.max, step: field.integer ? 1 : field.step, ...config });
  }
  if (config.elementType === "textarea") return element("textarea", {}, value ?? "");
  return element("input", { type: "text", value: value ?? "" });
}

export function fieldInput(field: Loose, config: Options): HTMLElement {
  return withAttributes(bareInput(field, config), { ...config, name: config.name ?? field.fieldPath });
}

export function fieldGroup(field: Loose, { classes, label, hint, stacked, rootId, ...config }: Options): HTMLElement {
  if (!field) throw new Error("formGroup was given no field.");
  const id = config.id ?? (rootId && `${rootId}-${config.name ?? field.fieldPath}`);
  const text = (given: string): string => (config.localize ? localizeText(given) : given);
  const group = element(
    "div",
    { class: ["form-group", stacked && "stacked", classes].filter(Boolean).join(" ") },
    element("label", { for: id }, text(label ?? (field.label || field.fieldPath))),
    element("div", { class: "form-fields" }, fieldInput(field, { ...config, id })),
  );
  if (hint ?? field.hint) group.append(element("p", { class: "hint" }, text(hint ?? field.hint)));
  return group;
}
