import { openSheet } from "../../compat/applications.ts";
import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../compat/system.ts";
import { createCharacter } from "../../engine/new-character.ts";
import { attempt } from "../../engine/text.ts";

const CLASS = "td-new-character";

/** The directory is also rendered in parts, which leaves an earlier button in place. */
export function addNewCharacterButton(directory: HTMLElement): void {
  const actions = directory.querySelector(".header-actions");
  if (!actions || directory.querySelector(`.${CLASS}`) || !game.user.can("ACTOR_CREATE")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "primary" });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-dice-d20", inert: true });
  button.dataset.action = "newCharacter";
  button.append(icon, t("TD.Sheet.NewCharacter"));
  button.addEventListener("click", () => {
    button.disabled = true;
    void attempt(async () => openSheet(await createCharacter())).finally(() => (button.disabled = false));
  });
  const holder = Object.assign(document.createElement("div"), { className: `${SYSTEM_ID} ${CLASS}` });
  holder.append(button);
  actions.append(holder);
}
