import { element } from "../dom.ts";
import { label } from "../labels.ts";

/** A rich text form control with Foundry's markup, over a plain `contenteditable`. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value = "";
  #enriched: string | undefined;
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#value;
  }

  get open(): boolean {
    return !!this.#editor;
  }

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.#draw(!this.hasAttribute("toggled"));
  }

  formDisabledCallback(disabled: boolean): void {
    if (disabled && this.#enriched !== undefined) this.#draw(false);
  }

  #draw(wanted: boolean): void {
    const disabled = this.matches(":disabled");
    const editing = wanted && !disabled;
    const content = element("div", { class: "editor-content" });
    content.innerHTML = editing ? this.#value : this.#enriched || this.#value;
    this.#editor = editing ? content : undefined;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (editing) {
      content.classList.add("ProseMirror");
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: label("edit") });
    }
    const button = element("button", {
      type: "button",
      class: editing ? "icon save fa-solid fa-floppy-disk" : "icon toggle fa-solid fa-pen-to-square",
      "data-action": editing && "save",
      "aria-label": label(editing ? "save" : "edit"),
      disabled,
    });
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      if (editing) this.#save();
      else this.#draw(true);
      this.#editor?.focus();
    });
    this.replaceChildren(content, button);
  }

  #save(): void {
    const changed = this.value !== this.#value;
    this.#value = this.value;
    this.#draw(!this.hasAttribute("toggled"));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
}
