import { t } from "../../compat/i18n.ts";
import { setTabButtons, tabButton } from "../actors-tab.ts";

async function openWindow(): Promise<void> {
  const { openImportWindow } = await import("./window.ts");
  await openImportWindow();
}

function addImportButton(tab: HTMLElement): void {
  const button = tabButton("importActors", "fa-file-import", t("TD.Import.Open"), openWindow);
  setTabButtons(tab, ["td-import-button"], game.user.can("ACTOR_CREATE") ? [button] : []);
}

export function registerImporting(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => addImportButton(element));
}
