import { ACTION_REFERENCES, type Action, type ActionType, type Odds } from "./actions/action.ts";
import { attack } from "./actions/attack.ts";
import { hitPointsTyped, statusToggled } from "./actions/by-hand.ts";
import { initiative, join, order, upkeep } from "./actions/combat.ts";
import { morale, reaction } from "./actions/creature.ts";
import { defend } from "./actions/defend.ts";
import { bringBack, damage, healing, treat } from "./actions/health.ts";
import { test } from "./actions/test.ts";
import { copy } from "./common/copy.ts";
import { placeholderDice, type DiceSource } from "./common/dice.ts";
import { checkGroupMorale } from "./common/morale.ts";
import { Resolution } from "./common/resolution.ts";
import { oneOf, record, type Reader } from "./common/shape.ts";
import type { World } from "./common/world.ts";

const ACTIONS = {
  test,
  attack,
  defend,
  damage,
  healing,
  treat,
  bringBack,
  morale,
  reaction,
  hitPointsTyped,
  statusToggled,
  order,
  initiative,
  join,
  upkeep,
} satisfies Record<string, ActionType>;

export type ActionKind = keyof typeof ACTIONS;

const readKind = oneOf(Object.keys(ACTIONS) as ActionKind[]);

export function typeOf(action: Action): ActionType {
  return ACTIONS[readKind(action.kind, "kind")];
}

/** Checks an action that came from a macro or from another client. */
export const readAction: Reader<Action> = (value, field) => {
  const action = record({ kind: readKind, ...ACTION_REFERENCES, args: (args) => args })(value, field);
  return { ...action, args: ACTIONS[action.kind].readArgs(action.args) };
};

function draftOf(world: World, dice: DiceSource, newId: () => string): Resolution {
  return new Resolution(copy(world), dice, newId);
}

/** Runs an action's rule on a copy of the world. The same call serves play, replay and tests. */
export async function resolve(
  world: World,
  action: Action,
  dice: DiceSource,
  newId: () => string,
): Promise<Resolution> {
  const resolution = draftOf(world, dice, newId);
  await typeOf(action).rule(resolution, action);
  if (resolution.enemiesShaken) await checkGroupMorale(resolution);
  return resolution;
}

export function oddsOf(world: World, action: Action): Odds | null {
  return typeOf(action).odds(
    draftOf(world, placeholderDice, () => ""),
    action,
  );
}
