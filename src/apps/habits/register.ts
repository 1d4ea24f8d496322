import { alwaysShowStatusIcons } from "../../compat/statuses.ts";
import { dropOnHotbar } from "./hotbar.ts";
import { registerInlineButtons } from "./inline.ts";

/** What a token may show. Abilities are left out: a change typed on a token would store what an effect has added. */
const TRACKABLE = {
  borg: { bar: ["hp"], value: ["omens.value", "powers.value"] },
  glog: { bar: ["hp", "magicDice"], value: ["aether"] },
  creature: { bar: ["hp"], value: [] },
};

export function registerHabits(): void {
  Object.assign(CONFIG.Actor.trackableAttributes, TRACKABLE);
  alwaysShowStatusIcons();
  registerInlineButtons();
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => !dropOnHotbar({ ...data }, Number(slot)));
}
