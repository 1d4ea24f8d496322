import { makeDizzy } from "../borg/powers.ts";
import { comeBack, isOut, startBleeding, stopBleeding } from "../common/broken.ts";
import { die, revive } from "../common/death.ts";
import { fall, heal } from "../common/health.ts";
import { line, named } from "../common/line.ts";
import type { Resolution } from "../common/resolution.ts";
import { whole } from "../common/shape.ts";
import { hasStatus, secretOf, setStatus, type BorgCharacter, type Character } from "../common/world.ts";
import { defineAction } from "./action.ts";

const HIT_POINTS = whole(0, Number.MAX_SAFE_INTEGER);

/** What follows from hit points typed on a sheet or a token's bar. */
export const hitPointsTyped = defineAction({
  args: { before: HIT_POINTS, after: HIT_POINTS },
  automatic: true,
  rewind(world, action, { before, after }) {
    const hp = world.actors.find(({ uuid }) => uuid === action.actor)?.system.hp;
    if (hp?.value !== after) return false;
    hp.value = before;
    return true;
  },
  async rule(resolution, action, { before, after }) {
    const actor = resolution.actor(action.actor);
    actor.system.hp.value = after;
    resolution.say("title", line("TD.Title.ByHand"));
    const change = line("TD.Card.HitPoints", { actor: named(actor), before, after });
    resolution.say("detail", change, { audience: secretOf(actor) });

    if (hasStatus(actor, "dead")) {
      if (before === 0 && after > 0) revive(resolution, actor);
    } else if (after < before) {
      resolution.enemiesShaken ||= actor.side === "enemies";
      if (after === 0) await fall(resolution, actor);
    } else if (after > before && actor.type !== "creature") {
      stopBleeding(resolution, actor);
    }
  },
});

async function matchTimersToStatuses(resolution: Resolution, character: Character): Promise<void> {
  const hasHemorrhage = character.system.broken.diesAt !== null;
  if (hasStatus(character, "dead")) {
    if (isOut(character) || hasHemorrhage) die(resolution, character);
  } else if (isOut(character) && !hasStatus(character, "unconscious", "maimed")) {
    await comeBack(resolution, character);
  } else if (hasStatus(character, "bleeding") && !hasHemorrhage) {
    await startBleeding(resolution, character);
  } else if (hasHemorrhage && !hasStatus(character, "bleeding")) {
    if (character.system.hp.value === 0) heal(resolution, character, 1);
    else stopBleeding(resolution, character);
  }
}

function matchAilmentsToStatuses(resolution: Resolution, character: BorgCharacter): void {
  const { system } = character;
  system.hungryDays = hasStatus(character, "starving") ? Math.max(1, system.hungryDays) : 0;
  if (!hasStatus(character, "dizzy")) system.dizzyUntil = null;
  else if (system.dizzyUntil === null) makeDizzy(resolution, character);
}

/** What follows from a status toggled on a token or a sheet, or from the tracker's skull. Safe to repeat. */
export const statusToggled = defineAction({
  args: {},
  automatic: true,
  async rule(resolution, action) {
    const actor = resolution.actor(action.actor);
    resolution.say("title", line("TD.Title.ByHand"));
    if (actor.type === "creature") resolution.enemiesShaken = actor.side === "enemies";
    else await matchTimersToStatuses(resolution, actor);
    if (actor.type === "borg") matchAilmentsToStatuses(resolution, actor);
  },
});

/** A count of hungry days typed on the sheet turns the status on or off. */
export const hungerTyped = defineAction({
  args: {},
  automatic: true,
  rule(resolution, action) {
    const actor = resolution.actor(action.actor);
    if (actor.type === "borg") setStatus(actor, "starving", actor.system.hungryDays > 0);
  },
});
