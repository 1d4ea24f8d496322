import type { Loose, Options } from "../loose.ts";

function cast(value: Loose, dtype: string | undefined): unknown {
  if (dtype === "Number") return value === "" || value === null ? null : Number(value);
  if (dtype === "Boolean") return value === true || value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field: Loose): unknown {
  const { dtype } = field.dataset;
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => cast(option.value, dtype));
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

function valueOfGroup(fields: Loose[]): unknown {
  if (fields[0].type !== "radio") return fields.length > 1 ? fields.map(valueOf) : valueOf(fields[0]);
  const chosen = fields.find((field) => field.checked);
  return chosen ? valueOf(chosen) : null;
}

export class FormDataExtended extends FormData {
  /** The typed values, under their dotted names. */
  readonly object: Options = {};

  constructor(form: HTMLFormElement, { disabled = false }: Options = {}) {
    super();
    const fields = [...form.elements].filter(
      (field) => field.matches("[name]:not([name=''], button, fieldset)") && (disabled || !field.matches(":disabled")),
    );
    for (const [name, group] of Map.groupBy(fields, (field) => field.getAttribute("name") ?? "")) {
      this.object[name] = valueOfGroup(group);
    }
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.object[image.getAttribute("data-edit") ?? ""] ??= image.getAttribute("src");
    }
    for (const [name, value] of Object.entries(this.object)) this.set(name, String(value));
  }
}
