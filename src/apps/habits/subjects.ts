import { selectedActors } from "../../compat/habits.ts";
import { t } from "../../compat/i18n.ts";
import { appearanceOf } from "../../engine/actors.ts";
import { Refusal } from "../../rules/common/refusal.ts";
import { isDead, presentParty } from "../party/members.ts";
import { pick, type Choice } from "./picker.ts";

type Actors = Actor.Implementation[];

function choicesOf(actors: Actors): Choice<Actors>[] {
  return actors.map((actor) => ({ label: appearanceOf(actor).name, value: [actor] }));
}

function ownCandidates(): Actors {
  const selected = selectedActors().filter(({ isOwner }) => isOwner);
  if (selected.length > 0) return selected;
  const living = game.actors.filter((actor) => actor.isOwner && !isDead(actor));
  const assigned = living.filter(({ id }) => id === game.user.character?.id);
  return assigned.length > 0 ? assigned : living.filter((actor) => actor.isCharacter());
}

/** Whom a player's click is for: the selected token, the assigned character, the only one, or the one that they pick. */
export async function ownCharacter(what: string): Promise<Actors> {
  const candidates = ownCandidates();
  if (candidates.length === 0) throw new Refusal("TD.Inline.NoCharacter");
  if (candidates.length === 1) return candidates;
  return (await pick(t("TD.Inline.ForWhom"), what, choicesOf(candidates))) ?? [];
}

export function selectedOrParty(): Actors {
  const selected = selectedActors();
  const actors = selected.length > 0 ? selected : presentParty();
  if (actors.length === 0) throw new Refusal("TD.Inline.NobodySelected");
  return actors;
}

/** With nothing selected the GM is asked, so that a stray click cannot wound the whole party. */
export async function selectedOrPicked(what: string): Promise<Actors> {
  const actors = selectedOrParty();
  if (selectedActors().length > 0) return actors;
  const everyone = actors.length > 1 ? [{ label: t("TD.Inline.WholeParty"), value: actors }] : [];
  return (await pick(t("TD.Inline.ForWhom"), what, [...choicesOf(actors), ...everyone])) ?? [];
}
