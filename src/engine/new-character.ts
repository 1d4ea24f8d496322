import { createActor, createEmbedded, updateDocument } from "../compat/documents.ts";
import { language } from "../compat/i18n.ts";
import type { Drawing } from "../content/tables.ts";
import { rollBorgCharacter } from "../creation/borg.ts";
import { named } from "../rules/common/line.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { oneOf, optional, record, text } from "../rules/common/shape.ts";
import { option } from "../settings/settings.ts";
import { foundryDice } from "./dice.ts";
import { planned } from "./origin.ts";
import { localizing } from "./text.ts";

export interface CharacterChoices {
  ruleset?: string;
  name?: string;
}

const readChoices = record({ ruleset: oneOf(["borg"]), name: optional(text) });

function drawing(): Drawing {
  return { lang: language(), dice: foundryDice(false) };
}

/** Rolls a character from the tables, with every open choice made at random. */
export function createCharacter(choices: CharacterChoices = {}): Promise<Actor.Implementation> {
  return localizing(async () => {
    const { name } = readChoices({ ...choices, ruleset: choices.ruleset ?? option("ruleset") }, "request");
    if (!game.user.can("ACTOR_CREATE")) throw new Refusal("TD.Refusal.MayNotCreate");
    const actor = await createActor(await rollBorgCharacter(drawing(), name));
    if (!actor) throw new Refusal("TD.Refusal.Cancelled");
    return actor;
  });
}

/** Nothing on the sheet would be lost by rolling the character. */
export function isBlank(actor: Actor.Implementation): boolean {
  if (!actor.isOfType("borg") || actor.items.size > 0) return false;
  const { abilities, hp, coins, omens } = actor.system._source;
  return [...Object.values(abilities), omens].every(({ value }) => value === 0) && hp.max <= 1 && coins.silver === 0;
}

/** Foundry names a new actor after its type, with a number if that is taken. Any other name was someone's choice. */
function hasOwnName({ name, type }: Actor.Implementation): boolean {
  return name.replace(/ \(\d+\)$/, "") !== game.i18n.localize(`TYPES.Actor.${type}`);
}

const filling = new Set<string>();

/** Rolls a character onto a blank sheet. */
export function fillCharacter(actor: Actor.Implementation): Promise<void> {
  return localizing(async () => {
    if (!actor.isOwner) throw new Refusal("TD.Refusal.NotOwner", { actor: named(actor) });
    if (!isBlank(actor) || filling.has(actor.uuid)) throw new Refusal("TD.Refusal.NotBlank", { actor: actor.name });
    filling.add(actor.uuid);
    try {
      const { name, system, items } = await rollBorgCharacter(drawing(), hasOwnName(actor) ? actor.name : undefined);
      await updateDocument(actor, { name, system, "prototypeToken.name": name }, planned());
      await createEmbedded(actor, "Item", items, { keepId: false });
    } finally {
      filling.delete(actor.uuid);
    }
  });
}
