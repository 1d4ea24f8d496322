import { openSheet } from "../../compat/applications.ts";
import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../compat/system.ts";
import { mayCreate } from "../../engine/create.ts";
import { createCharacter } from "../../engine/new-character.ts";
import { attempt } from "../../engine/text.ts";
import { option } from "../../settings/settings.ts";

const CLASS = "td-new-character";
const SETTINGS = [`${SYSTEM_ID}.playersCreate`, `${SYSTEM_ID}.ruleset`, "core.permissions"];

const busy = new Set<string>();

function button(action: string, icon: string, label: string, press: () => Promise<void>): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { type: "button" });
  element.dataset.action = action;
  element.append(Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, inert: true }), label);
  element.addEventListener("click", (event) => {
    if (event.detail > 1 || busy.has(action)) return;
    busy.add(action);
    void attempt(press).finally(() => busy.delete(action));
  });
  return element;
}

/** The directory is also rendered in parts, which leaves earlier buttons in place. */
export function addCreationButtons(directory: HTMLElement, stepByStep: () => Promise<void>): void {
  directory.querySelector(`.${CLASS}`)?.remove();
  if (!mayCreate(game.user)) return;
  const atOnce = button("newCharacter", "fa-dice-d20", t("TD.Sheet.NewCharacter"), async () =>
    openSheet(await createCharacter()),
  );
  atOnce.className = "primary";
  const holder = document.createElement("div");
  holder.classList.add(SYSTEM_ID, CLASS, option("ruleset"));
  holder.append(atOnce, button("stepByStep", "fa-shoe-prints", t("TD.Wizard.StepByStep"), stepByStep));
  (directory.querySelector(".header-actions") ?? directory.querySelector(".directory-header"))?.append(holder);
}

export function redrawOnPermission({ key }: { key: string }): void {
  if (SETTINGS.includes(key)) void ui.actors?.render();
}
