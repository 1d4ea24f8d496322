import { SYSTEM_ID } from "../compat/system.ts";

export function glyph(icon: string): HTMLElement {
  return Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, inert: true });
}

export function iconButton(icon: string, label: string): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.append(glyph(icon), label);
  return button;
}

/** Our styles reach into Foundry's own windows only under the system's class. */
export function styledHolder(classes: string[], ...children: HTMLElement[]): HTMLElement {
  const holder = document.createElement("div");
  holder.classList.add(SYSTEM_ID, ...classes);
  holder.append(...children);
  return holder;
}
