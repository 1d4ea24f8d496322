import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import { element } from "../dom.ts";
import { localizeText } from "../labels.ts";
import type { Loose, Options } from "../loose.ts";
import { fieldInput, numberInput, selectElement, withAttributes } from "../templates/inputs.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { watch } from "../watch.ts";
import { AbstractSidebarTab } from "./tab.ts";

declare const game: Loose, foundry: Loose;

function control({ type, choices, range }: Options, value: Loose): HTMLElement {
  if (type instanceof foundry.data.fields.DataField) return fieldInput(type, { value, choices, localize: true });
  if (type === Boolean) return element("input", { type: "checkbox", checked: value });
  if (!choices) return type === Number ? numberInput({ ...range, value }) : element("input", { type: "text", value });
  const select = selectElement(choices, { selected: value, localize: true });
  return withAttributes(select, { dataset: type === Number ? { dtype: "Number" } : {} });
}

function describe(setting: Options): Options {
  const name = `${setting.namespace}.${setting.key}`;
  const id = `settings-config-${name}`;
  const input = control(setting, game.settings.get(setting.namespace, setting.key));
  return {
    id,
    label: localizeText(setting.name ?? setting.type.label ?? name),
    hint: localizeText(setting.hint ?? setting.type?.hint ?? ""),
    input: withAttributes(input, { name, id }).outerHTML,
  };
}

async function save({ form, name }: Loose): Promise<void> {
  const { namespace, key } = game.settings.settings.get(name);
  await game.settings.set(namespace, key, new FormDataExtended(form).object[name]);
}

/** Stands in for the settings window, and saves each change at once. */
export class Settings extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "settings";
  static PARTS = { form: { template: "templates/settings.hbs", scrollable: [""] } };

  override async _prepareContext(): Promise<Options> {
    const mayChange = ({ scope }: Options): boolean => scope !== "world" || game.user.can("SETTINGS_MODIFY");
    return {
      settings: [...game.settings.settings.values()].filter((one) => one.config && mayChange(one)).map(describe),
    };
  }

  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("change", (event) => void save(event.target));
    watch(["Setting"], () => this.render());
  }
}
