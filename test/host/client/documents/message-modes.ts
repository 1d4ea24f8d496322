import { generation } from "../version.ts";

/** The name of both the client setting and the option of `create`, `toMessage` and `draw`. */
export const MODE_OPTION = generation === 14 ? "messageMode" : "rollMode";

/** This version's names for the modes, and whom each one reaches. */
export const MODES =
  generation === 14
    ? { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" }
    : { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

export function modeIn(options) {
  const other = generation === 14 ? "rollMode" : "messageMode";
  if (options[other] !== undefined) throw new Error(`The ${other} option does not belong to v${generation}`);
  return options[MODE_OPTION];
}

export function applyMode(data, mode) {
  const chosen = !mode || mode === "roll" ? game.settings.get("core", MODE_OPTION) : mode;
  const reach = MODES[chosen];
  if (!reach) throw new Error(`"${chosen}" is not a message mode of v${generation}`);
  if (reach === "public") data.whisper = [];
  else if (reach === "self") data.whisper = [game.userId];
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = reach === "blind";
  return data;
}
