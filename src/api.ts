import { rollFor, useItem } from "./apps/habits/macros.ts";
import { importActor, importCreatures } from "./engine/importing.ts";
import { createCharacter } from "./engine/new-character.ts";
import { askForTest, awardExperience, splitCoins } from "./engine/party.ts";

/** `game.system.api` */
export const api = {
  createCharacter,
  importCreatures,
  importActor,
  askForTest,
  awardExperience,
  splitCoins,
  useItem,
  rollFor,
};
