import { planTest, rollTest, type BorgActor, type Test } from "../borg/test.ts";
import { requireAlive } from "../common/health.ts";
import { line, named, type Line, type Term } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { oneOf, optional, text, type Read } from "../common/shape.ts";
import { BORG_ABILITIES, type BorgAbility } from "../common/stored.ts";
import type { ActorState } from "../common/world.ts";
import { planCheck, rollCheck, sayOutcome, type Check } from "../glog/check.ts";
import type { GlogActor } from "../glog/scores.ts";
import { chosenSkill } from "../glog/skills.ts";
import { checkScore, saveTerms } from "../glog/tests.ts";
import { defineAction, ROLL_ARGS, type Action } from "./action.ts";
import { borgOdds, glogOdds } from "./odds.ts";
import { playsGlog } from "./parties.ts";

const ARGS = { ability: optional(text), skill: optional(text), ...ROLL_ARGS };
type Args = Read<typeof ARGS>;

/** An answer to the GM's call for a test is rolled once, and on the GM's terms. */
function onAskedTerms(resolution: Resolution, action: Action, args: Args): Args {
  if (action.answers === undefined) return args;
  const actor = resolution.actor(action.actor);
  const { ask, system } = resolution.world.answered ?? {};
  if (!ask?.party.includes(actor.uuid) || !system || system.answeredBy.includes(actor.uuid)) {
    throw new Refusal("TD.Refusal.OfferClosed");
  }
  const isGlog = playsGlog(resolution, actor);
  if (isGlog && (action.kind === "save") !== Boolean(ask.save)) throw new Refusal("TD.Refusal.OfferClosed");
  system.answeredBy.push(actor.uuid);
  const modifier = (args.modifier ?? 0) + (ask.modifier ?? 0);
  return isGlog
    ? { ...args, ability: ask.glog, dr: undefined, modifier }
    : { ...args, ability: ask.borg, dr: ask.dr, modifier };
}

function borgAbility(actor: BorgActor, { ability }: Args): BorgAbility | null {
  return actor.type === "creature" ? null : oneOf(BORG_ABILITIES)(ability, "ability");
}

function borgTest(actor: BorgActor, args: Args): Test {
  return planTest(actor, { ...args, use: "test", ability: borgAbility(actor, args) });
}

function glogCheck(resolution: Resolution, actor: GlogActor, base: Term[], args: Args): Check {
  return planCheck(resolution.world.options, base, [actor], {
    ...args,
    skill: chosenSkill(actor, args.skill)?.system.level,
  });
}

function titleFor(key: string, actor: ActorState, label: string | null, { skill }: Args): Line {
  const title =
    actor.type === "creature" || !label
      ? line(`TD.Title.Plain${key}`)
      : line(`TD.Title.${key}`, { ability: line(label) });
  const used = actor.type === "glog" && chosenSkill(actor, skill);
  return used ? line("TD.Title.WithSkill", { title, skill: used.name }) : title;
}

export const test = defineAction({
  args: ARGS,
  ownDice: ["test"],
  odds(resolution, action, given) {
    const [actor, args] = [resolution.actor(action.actor), onAskedTerms(resolution, action, given)];
    if (actor.type !== "glog" && !playsGlog(resolution, actor)) return borgOdds(borgTest(actor, args));
    return actor.type === "borg"
      ? null
      : glogOdds(glogCheck(resolution, actor, [checkScore(actor, args.ability)], args));
  },
  async rule(resolution, action, given) {
    const [actor, args] = [resolution.actor(action.actor), onAskedTerms(resolution, action, given)];
    requireAlive(actor);
    if (actor.type !== "borg" && playsGlog(resolution, actor)) {
      const score = checkScore(actor, args.ability);
      resolution.say("title", titleFor("Test", actor, score.label, args));
      sayOutcome(resolution, await rollCheck(resolution, actor, glogCheck(resolution, actor, [score], args)));
    } else if (actor.type !== "glog") {
      const ability = borgAbility(actor, args);
      resolution.say("title", titleFor("Test", actor, ability && `TD.Ability.${ability}`, args));
      sayOutcome(resolution, await rollTest(resolution, actor, borgTest(actor, args)));
    }
  },
});

function saveOf(resolution: Resolution, action: Action, given: Args): { actor: GlogActor; check: Check; title: Line } {
  const [actor, args] = [resolution.actor(action.actor), onAskedTerms(resolution, action, given)];
  if (actor.type === "borg") throw new Refusal("TD.Refusal.GlogOnly", { actor: named(actor) });
  const terms = saveTerms(actor, args.ability);
  return {
    actor,
    check: glogCheck(resolution, actor, terms, args),
    title: titleFor("Save", actor, terms[1].label, args),
  };
}

export const save = defineAction({
  args: ARGS,
  ownDice: ["test"],
  odds: (resolution, action, args) => glogOdds(saveOf(resolution, action, args).check),
  async rule(resolution, action, args) {
    const { actor, check, title } = saveOf(resolution, action, args);
    requireAlive(actor);
    resolution.say("title", title);
    sayOutcome(resolution, await rollCheck(resolution, actor, check));
  },
});
