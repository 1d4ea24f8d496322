import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../compat/system.ts";
import { fightToJoin } from "../../documents/fight-to-join.ts";
import { bringEncounter, isBrought, offersEncounter } from "../../engine/encounter.ts";
import { bindButton } from "../chat/button.ts";

const CLASS = "td-encounter";

/** Adds the GM's button under a table's result that names creatures. */
export function offerEncounter(message: ChatMessage.Implementation, element: HTMLElement): void {
  if (!game.user.isGM || !offersEncounter(message) || element.querySelector(`.${CLASS}`)) return;
  const done = isBrought(message);
  const [label, icon] = done ? [t("TD.Encounter.Done"), "fa-check"] : [t("TD.Encounter.Bring"), "fa-skull"];
  const holder = Object.assign(document.createElement("div"), { className: `${SYSTEM_ID} ${CLASS}` });
  const button = Object.assign(document.createElement("button"), { type: "button", disabled: done });
  button.classList.toggle("primary", !done);
  button.append(Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, inert: true }), label);
  const press = (): Promise<void> => bringEncounter(message, fightToJoin);
  bindButton(button, message.id ?? "", { name: "encounter", label, icon, press });
  holder.append(button);
  (element.querySelector(".message-content") ?? element).append(holder);
}
