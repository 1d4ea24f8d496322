import type { Mode } from "../ledger/card.ts";

const MODES: Record<string, Mode> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** The message mode chosen in this browser. One that we do not know, from a module, is taken for private. */
export function currentMode(): Mode {
  // v14 renamed the setting, and the v13 types know only the old name.
  const setting = (game.release.generation >= 14 ? "messageMode" : "rollMode") as "rollMode";
  return MODES[String(game.settings.get("core", setting))] ?? "gm";
}
