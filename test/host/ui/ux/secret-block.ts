import { element } from "../dom.ts";

/** Wraps a secret in enriched text. Its button only reports the click: the sheet around it stores the change. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret(): HTMLElement {
    return this.querySelector(".secret") as HTMLElement;
  }

  get revealed(): boolean {
    return this.secret.classList.contains("revealed");
  }

  connectedCallback(): void {
    if (!this.secret.id || this.querySelector("button.reveal")) return;
    const button = element("button", { type: "button", class: "reveal" }, this.revealed ? "Hide" : "Reveal");
    button.addEventListener("click", () => this.dispatchEvent(new Event("change", { bubbles: true })));
    this.secret.prepend(button);
  }

  toggleRevealed(content: string): string {
    const root = Object.assign(document.createElement("template"), { innerHTML: content });
    root.content.getElementById(this.secret.id)?.classList.toggle("revealed", !this.revealed);
    return root.innerHTML;
  }
}
