import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../compat/system.ts";
import { attempt } from "../../engine/text.ts";

const CLASS = "td-import-button";

/** The directory is also rendered in parts, which leaves an earlier button in place. */
function addImportButton(directory: HTMLElement): void {
  const actions = directory.querySelector(".header-actions");
  if (!actions || directory.querySelector(`.${CLASS}`) || !game.user.can("ACTOR_CREATE")) return;
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-file-import", inert: true });
  button.dataset.action = "importActors";
  button.append(icon, t("TD.Import.Open"));
  button.addEventListener("click", () => void attempt(async () => (await import("./window.ts")).openImportWindow()));
  const holder = Object.assign(document.createElement("div"), { className: `${SYSTEM_ID} ${CLASS}` });
  holder.append(button);
  actions.append(holder);
}

export function registerImporting(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => addImportButton(element));
}
