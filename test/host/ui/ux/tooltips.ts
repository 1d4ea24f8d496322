import { sanitize } from "../../client/sanitize.ts";
import { closest, find } from "../dom.ts";
import { localizeText } from "../labels.ts";

function fill(tooltip: HTMLElement, source: HTMLElement): void {
  const { tooltipHtml, tooltipText, tooltip: keyOrHtml } = source.dataset;
  if (tooltipHtml) tooltip.innerHTML = sanitize(tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (keyOrHtml) tooltip.innerHTML = sanitize(localizeText(keyOrHtml));
  else tooltip.textContent = keyOrHtml === "" ? source.ariaLabel : "";
}

function position(tooltip: HTMLElement, source: HTMLElement): void {
  const { left, width, top, bottom } = source.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const wantsUp = closest(source, "[data-tooltip-direction]")?.dataset.tooltipDirection === "UP";
  const above = wantsUp || bottom + offsetHeight + 5 > innerHeight;
  tooltip.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
  tooltip.style.top = `${above ? top - offsetHeight - 5 : bottom + 5}px`;
}

let shownFor: HTMLElement | null = null;

/** `game.tooltip`, for a tooltip that is asked for in code. */
export const tooltipManager = {
  get element(): HTMLElement | null {
    return shownFor;
  },
  activate(source: HTMLElement, { text }: { text?: string } = {}): void {
    const tooltip = find("#tooltip");
    if (text) tooltip.textContent = text;
    else fill(tooltip, source);
    tooltip.className = "active themed theme-dark";
    position(tooltip, source);
    shownFor = source;
  },
  deactivate(): void {
    find("#tooltip").classList.remove("active");
    shownFor = null;
  },
};

/** Shows at once, where Foundry waits half a second, so that no test needs a timer. */
export function activateTooltips(): void {
  const tooltip = find("#tooltip");
  document.addEventListener("pointerover", (event) => {
    const source = closest(event.target, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    tooltip.replaceChildren();
    if (source) fill(tooltip, source);
    const extra = closest(source, "[data-tooltip-class]")?.dataset.tooltipClass ?? "";
    tooltip.className = tooltip.hasChildNodes() ? `active themed theme-dark ${extra}` : "";
    if (source) position(tooltip, source);
    shownFor = source;
  });
  document.addEventListener("pointerdown", () => tooltipManager.deactivate());
}
