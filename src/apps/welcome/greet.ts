import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../compat/system.ts";
import { holdsLease } from "../../engine/lease.ts";
import { valueAt } from "../../ledger/places.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "triumph-and-doom.welcomed": boolean;
  }
}

let greeting = false;

/** The world remembers the welcome, so that deleting the message does not bring it back. */
export function registerWelcomed(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
}

export function isWelcome(message: ChatMessage.Implementation): boolean {
  return valueAt(message, `flags.${SYSTEM_ID}.welcome`) === true;
}

/** Posts the welcome from the one tab that writes, unless this world has had it. */
export async function greet(): Promise<void> {
  if (greeting || !holdsLease() || game.settings.get(SYSTEM_ID, "welcomed")) return;
  greeting = true;
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  // A tab that took the lease in the meantime had not yet seen the setting, and posts in this one's place.
  if (!holdsLease()) return;
  const flags: object = { [SYSTEM_ID]: { welcome: true } };
  await ChatMessage.create({
    content: `<p>${t("TD.Welcome.Lead")}</p>`,
    speaker: { alias: game.system.title },
    whisper: game.users.filter((user) => user.isGM).map((user) => user.id),
    flags,
  });
}
