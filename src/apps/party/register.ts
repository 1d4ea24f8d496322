import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../compat/system.ts";
import { attempt } from "../../engine/text.ts";

const CLASS = "td-open-party";

async function openPanel(): Promise<void> {
  const { openPartyPanel } = await import("./panel.ts");
  await openPartyPanel();
}

/** The directory is also rendered in parts, which leaves an earlier button in place. */
function addPartyButton(directory: HTMLElement): void {
  const actions = directory.querySelector(".header-actions");
  if (!actions || !game.user.isGM || directory.querySelector(`.${CLASS}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-users", inert: true });
  button.append(icon, t("TD.Party.Title"));
  button.addEventListener("click", () => void attempt(openPanel));
  const holder = Object.assign(document.createElement("div"), { className: `${SYSTEM_ID} ${CLASS}` });
  holder.append(button);
  actions.append(holder);
}

export function registerParty(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => addPartyButton(element));
}
