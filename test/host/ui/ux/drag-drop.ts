import type { Options } from "../loose.ts";

export function setDragData(event: DragEvent, data: Options): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Options {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
  } catch {
    return {};
  }
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  #config: Options;

  constructor(config: Options = {}) {
    this.#config = config;
  }

  can(action: string, selector: string): boolean {
    return this.#config.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: string): unknown {
    return this.#config.callbacks?.[action]?.(event);
  }

  /** Assigns handlers rather than adding listeners, so that binding again after a render replaces them. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#config;
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = this.can("dragstart", dragSelector);
      source.ondragstart = source.draggable ? (event) => this.#start(event) : null;
      source.ondragend = (event) => void this.callback(event, "dragend");
    }
    const canDrop = this.can("drop", dropSelector);
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const action of ["dragenter", "dragover", "dragleave", "drop"] as const) {
        zone[`on${action}`] = canDrop ? (event) => this.#receive(event, action) : null;
      }
    }
    return this;
  }

  #start(event: DragEvent): void {
    this.callback(event, "dragstart");
    if (event.dataTransfer?.items.length) event.stopPropagation();
  }

  #receive(event: DragEvent, action: string): void {
    event.preventDefault();
    this.callback(event, action);
  }
}
