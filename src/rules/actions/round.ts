import { runDizziness } from "../borg/powers.ts";
import { runTimers } from "../common/broken.ts";
import { requireCombat, turnsOf } from "../common/fight.ts";
import { line } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { flag, oneOf, optional, text, whole } from "../common/shape.ts";
import { PHASES } from "../common/world.ts";
import { enterPhase } from "../glog/round.ts";
import { defineAction } from "./action.ts";
import { keepOrder } from "./initiative.ts";

const MAX_INTENT = 200;
const PHASE_ARGS = { round: whole(1, Number.MAX_SAFE_INTEGER), phase: oneOf(PHASES), backward: optional(flag) };
const INTENT_ARGS = { fighter: text, intent: text };

async function catchUp(resolution: Resolution): Promise<void> {
  const { combat, actors } = resolution.world;
  resolution.say("title", combat ? line("TD.Title.Round", { round: combat.round }) : line("TD.Title.TimePasses"));
  for (const actor of actors) {
    if (actor.type !== "creature") await runTimers(resolution, actor);
    if (actor.type === "borg") runDizziness(resolution, actor);
  }
  if (combat) await keepOrder(resolution, combat);
}

/** Catches up with the round and the clock. `party` lists those on timers, who may be in no fight. */
export const upkeep = defineAction({ args: {}, authority: "anyone", automatic: true, rule: catchUp });

/**
 * Leaves a phase of the GLOG round. It names the round and the phase that it leaves, so a second click does nothing.
 * `party` is the actor whose turn it is, for a player; a GM names none.
 */
export const leavePhase = defineAction({
  args: PHASE_ARGS,
  automatic: true,
  async rule(resolution, { party }, { round, phase, backward = false }) {
    const combat = requireCombat(resolution);
    if (combat.round !== round || combat.system.phase !== phase) return;
    const current = turnsOf(combat)[combat.turn ?? -1]?.actor ?? "";
    if (party && (backward || !party.includes(current))) throw new Refusal("TD.Refusal.NotYourTurn");

    if ((phase === "declare") !== backward) {
      enterPhase(resolution, combat, backward ? "declare" : "act", backward);
    } else if (!backward || round > 1) {
      combat.round += backward ? -1 : 1;
      await catchUp(resolution);
    }
  },
});

/** A line of intent, which the tracker shows until the round ends. */
export const declare = defineAction({
  args: INTENT_ARGS,
  automatic: true,
  rule(resolution, { party }, { fighter: id, intent }) {
    const fighter = requireCombat(resolution).fighters.find((each) => each.id === id);
    if (!fighter || (party && !party.includes(fighter.actor ?? ""))) throw new Refusal("TD.Refusal.ActorGone");
    if (intent.trim().length > MAX_INTENT) throw new Refusal("TD.Refusal.IntentTooLong", { max: MAX_INTENT });
    fighter.system.intent = intent.trim();
  },
});
