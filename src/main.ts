import { api } from "./api.ts";
import { registerChat } from "./apps/chat/register.ts";
import { redrawSheets, registerSheets } from "./apps/sheets/register.ts";
import { registerTracker } from "./apps/tracker/register.ts";
import { registerDocuments } from "./hooks/register.ts";
import { watchEditsByHand } from "./hooks/watchers.ts";
import { watchForWriter } from "./hooks/writer.ts";
import { registerSettings } from "./settings/settings.ts";

Hooks.once("init", () => {
  registerSettings(redrawSheets);
  registerDocuments();
  registerSheets();
  registerChat();
  registerTracker();
  watchEditsByHand();
  watchForWriter();
  Object.assign(game.system, { api });
});
