import { createActor, updateDocument } from "../compat/documents.ts";
import { languageOf, translatorFor } from "../compat/i18n.ts";
import type { CharacterSource } from "../creation/draft.ts";
import { readRecipe, type Recipe } from "../creation/recipe.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { isRecord } from "../rules/common/shape.ts";
import { option } from "../settings/settings.ts";
import { foundryDice } from "./dice.ts";

/** A GM may choose any age, and a player may when the world allows it. */
export function recipeOf(user: User.Implementation, given: unknown): Recipe {
  const fields = isRecord(given) ? given : {};
  return readRecipe({ ...fields, ruleset: fields.ruleset ?? option("ruleset"), anyAge: user.isGM || option("anyAge") });
}

export function mayCreate(user: User.Implementation): boolean {
  return user.can("ACTOR_CREATE") || option("playersCreate");
}

export function requireMayCreate(user: User.Implementation): void {
  if (!mayCreate(user)) throw new Refusal("TD.Refusal.MayNotCreate");
}

/** The builder and the life path are loaded only once someone makes a character. */
export async function sourceFrom(recipe: Recipe, code: string): Promise<CharacterSource> {
  const { buildCharacter } = await import("../creation/character.ts");
  const lang = languageOf(code);
  return buildCharacter(recipe, { lang, dice: foundryDice(false), translate: await translatorFor(lang) });
}

/** Makes the actor that a recipe describes, under an id chosen beforehand, and gives it to a player who asked for it. */
export async function createFor(userId: string, id: string, given: unknown, lang: string): Promise<void> {
  const user = game.users.get(userId);
  if (!user || game.actors.has(id)) return;
  requireMayCreate(user);
  const source = await sourceFrom(recipeOf(user, given), lang);
  const ownership = user.isGM ? {} : { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  if (!(await createActor({ ...source, _id: id, ownership }, { keepId: true })))
    throw new Refusal("TD.Refusal.Cancelled");
  if (!user.isGM && (user.character?.statuses.has("dead") ?? true)) await updateDocument(user, { character: id });
}
