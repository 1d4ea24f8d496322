import { closest } from "../dom.ts";
import type { Loose, Options } from "../loose.ts";
import { setDragData } from "./drag-drop.ts";

declare const CONFIG: Loose, Roll: Loose, fromUuid: Loose;

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    const config = CONFIG.TextEditor.enrichers.find(({ id }: Options) => id === this.getAttribute("enricher"));
    config?.onRender?.(this);
  }
}

async function follow(event: MouseEvent): Promise<void> {
  const roll = closest(event.target, "a.inline-roll[data-formula]")?.dataset;
  if (roll) await new Roll(roll.formula).toMessage(roll.flavor ? { flavor: roll.flavor } : {});
  const link = closest(event.target, "a[data-link]")?.dataset;
  const linked = link && (await fromUuid(link.uuid));
  if (!linked) return;
  if (linked.documentName === "Macro") await linked.execute();
  else await (linked.documentName === "JournalEntryPage" ? linked.parent : linked).sheet?.render({ force: true });
}

/** Enriched text is a string, so its links and rolls are served from the page's root. */
export function activateEnrichedContent(): void {
  customElements.define("enriched-content", EnrichedContent);
  document.addEventListener("click", (event) => void follow(event));
  document.addEventListener("dragstart", (event) => {
    const link = closest(event.target, "a[data-link]")?.dataset;
    if (link) setDragData(event, { type: link.type, uuid: link.uuid });
  });
}
