import { createCharacter } from "./engine/new-character.ts";

/** `game.system.api` */
export const api = { createCharacter };
