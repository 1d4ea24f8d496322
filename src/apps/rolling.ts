import { act } from "../engine/perform.ts";
import { attempt } from "../engine/text.ts";
import { askForChoices, chanceText, type Wisher } from "./roll-dialog.ts";

/** A click rolls at once. A Shift-click first asks for a modifier, and for the DR or a skill. */
export function roll(event: MouseEvent, wish: Wisher): Promise<void> {
  return attempt(async () => {
    const choices = event.shiftKey ? await askForChoices(wish) : {};
    if (choices) await act(() => wish(choices));
  });
}

/** Tells a roll's chance on hover and on focus. It is worked out then, because targets change without a redraw. */
export function showChance(element: HTMLElement, wish: Wisher): void {
  const show = (): void => {
    const text = chanceText(() => wish({}));
    element.ariaDescription = text;
    if (text === null) return;
    element.dataset.tooltipText = text;
    game.tooltip.activate(element, { text });
  };
  const hide = (): void => {
    delete element.dataset.tooltipText;
    if (game.tooltip.element === element) game.tooltip.deactivate();
  };
  // Properties and not listeners, so that a second render of the same element does not double them.
  element.onpointerenter = show;
  element.onpointerleave = hide;
  element.onblur = hide;
  element.onfocus = (): void => {
    if (element.matches(":focus-visible")) show();
  };
}
