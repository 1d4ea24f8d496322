import { element } from "../dom.ts";
import { label, localizeText } from "../labels.ts";
import type { Loose, Options } from "../loose.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";

declare const game: Loose, foundry: Loose, ui: Loose;

const LIMITED = 1;
const OWNER = 3;

async function submitDocument(this: DocumentSheetV2, ...[event, form, data, options = {}]: Loose[]): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData), operation);
}

/** A typed path stands in for the file picker. */
async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
  if (image.tagName !== "IMG" || !image.dataset.edit) throw new Error("editImage needs an <img> with data-edit.");
  const path = element("input", { type: "text", name: "path", value: image.getAttribute("src") });
  const answer = await DialogV2.input({ window: { title: label("image") }, content: element("div", {}, path) });
  if (!answer) return;
  image.setAttribute("src", answer.path);
  if (this.options.form.submitOnChange) await this.submit();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LIMITED,
    editPermission: OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  get document(): Loose {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, name } = this.document;
    if (!["Actor", "Item"].includes(documentName)) return name;
    return `${localizeText(`TYPES.${documentName}.${this.document.type}`)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && game.packs.get(this.document.pack).locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(options: Options): Options {
    if (!options.document?.documentName) throw new Error("A sheet is built with `new Sheet({ document })`.");
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return merged;
  }

  override _canRender(options: Options): false | undefined {
    if (this.isVisible) return undefined;
    if (options.force) ui.notifications.warn(label("forbidden"));
    return false;
  }

  override _configureRenderOptions(options: Options): void {
    super._configureRenderOptions(options);
    if (this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: Options): Promise<Options> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Options, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Options, options: Options): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    const content: HTMLElement = this.window.content ?? this.element;
    for (const control of content.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror")) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Options): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  override _onChangeForm(config: Options, event: Event): void {
    if ((event.target as Element).matches("secret-block")) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  _onRevealSecret({ target }: Loose): void {
    const path = target.closest("prose-mirror")?.name;
    if (path)
      void this.document.update({ [path]: target.toggleRevealed(foundry.utils.getProperty(this.document, path)) });
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, data: FormDataExtended): Options {
    return foundry.utils.expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, extra?: Options): Options {
    const changes = this._processFormData(event, form, data);
    if (extra) foundry.utils.mergeObject(changes, extra);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Options, options?: Options): Promise<void> {
    await this.document.update(changes, options);
  }
}
