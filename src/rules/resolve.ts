import { ACTION_REFERENCES, type Action, type ActionType, type Odds } from "./actions/action.ts";
import { attack } from "./actions/attack.ts";
import { hitPointsTyped, hungerTyped, statusToggled } from "./actions/by-hand.ts";
import { cast } from "./actions/cast.ts";
import { initiative, join, order } from "./actions/combat.ts";
import { morale, reaction } from "./actions/creature.ts";
import { defend } from "./actions/defend.ts";
import { getBetter, grantAether, refund, rest, spend } from "./actions/downtime.ts";
import { bringBack, damage, healing, treat } from "./actions/health.ts";
import { ask, awardExperience, splitCoins } from "./actions/party.ts";
import { repair } from "./actions/repair.ts";
import { declare, leavePhase, upkeep } from "./actions/round.ts";
import { save, test } from "./actions/test.ts";
import { buy, give } from "./actions/trade.ts";
import { use } from "./actions/use.ts";
import { payOmens } from "./borg/omens.ts";
import { copy } from "./common/copy.ts";
import { placeholderDice, type DiceSource } from "./common/dice.ts";
import { EMPTY_LIBRARY, type Library } from "./common/library.ts";
import { checkGroupMorale } from "./common/morale.ts";
import { Resolution } from "./common/resolution.ts";
import { rulesetOf } from "./common/ruleset.ts";
import { oneOf, record, type Reader } from "./common/shape.ts";
import type { World } from "./common/world.ts";

const ACTIONS = {
  ...{ test, save, attack, defend, cast },
  ...{ damage, healing, treat, bringBack, morale, reaction },
  ...{ hitPointsTyped, hungerTyped, statusToggled },
  ...{ order, initiative, join, upkeep, leavePhase, declare },
  ...{ rest, getBetter, spend, refund, grantAether },
  ...{ give, buy, use, repair },
  ...{ ask, awardExperience, splitCoins },
} satisfies Record<string, ActionType>;

export type ActionKind = keyof typeof ACTIONS;

const readKind = oneOf(Object.keys(ACTIONS) as ActionKind[]);

export function typeOf(action: Action): ActionType {
  return ACTIONS[readKind(action.kind, "kind")];
}

/** Whether the actor does something in it, as opposed to having something done to them. */
export function isOwnDeed(action: Action): boolean {
  const type: ActionType | undefined = Object.entries(ACTIONS).find(([kind]) => kind === action.kind)?.[1];
  return type !== undefined && type.ownDice.length > 0;
}

/** Checks an action that came from a macro or from another client. */
export const readAction: Reader<Action> = (value, field) => {
  const action = record({ kind: readKind, ...ACTION_REFERENCES, args: (args) => args })(value, field);
  return { ...action, args: ACTIONS[action.kind].readArgs(action.args) };
};

function draftOf(world: World, action: Action, dice: DiceSource, newId: () => string, library: Library): Resolution {
  const ruleset = rulesetOf(world, [action.actor, action.other, ...(action.combat ? [] : (action.party ?? []))]);
  return new Resolution(copy(world), { dice, newId, ruleset, library, omens: action.omens ?? [] });
}

/** Runs an action's rule on a copy of the world. The same call serves play, replay and tests. */
export async function resolve(
  world: World,
  action: Action,
  dice: DiceSource,
  newId: () => string,
  library = EMPTY_LIBRARY,
): Promise<Resolution> {
  const resolution = draftOf(world, action, dice, newId, library);
  payOmens(resolution);
  await typeOf(action).rule(resolution, action);
  if (resolution.enemiesShaken) await checkGroupMorale(resolution);
  return resolution;
}

export function oddsOf(world: World, action: Action): Odds | null {
  const draft = draftOf(world, action, placeholderDice, () => "", EMPTY_LIBRARY);
  return typeOf(action).odds(draft, action);
}
