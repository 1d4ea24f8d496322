import { language } from "../compat/i18n.ts";
import { currentMode } from "../compat/message-mode.ts";
import { SYSTEM_ID } from "../compat/system.ts";
import type { Mode } from "../ledger/card.ts";
import type { Command } from "../ledger/command.ts";
import type { Action } from "../rules/actions/action.ts";
import { placeholderDice, type DiceSource, type Throw } from "../rules/common/dice.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { oddsOf, readAction, typeOf, type ActionKind } from "../rules/resolve.ts";
import { findActor } from "./actors.ts";
import { requireAuthority } from "./authority.ts";
import { foundryDice } from "./dice.ts";
import { foundryBooks } from "./foundry-books.ts";
import { settle } from "./settle.ts";
import { snapshot } from "./snapshot.ts";
import { submit } from "./submit.ts";
import { localizing } from "./text.ts";

/** An action as a caller puts it. Its arguments are checked before anything is rolled. */
export interface Wish extends Omit<Action, "kind" | "args"> {
  kind: ActionKind;
  args?: object;
}

/** What a `preRoll` listener gets. It may change `dr` and `modifier`. */
export interface RollRequest extends Record<string, unknown> {
  kind: string;
  dr: unknown;
  modifier: unknown;
}

export function actionOf(wish: Wish): Action {
  return readAction({ args: {}, ...wish }, "request");
}

function afterPreRoll(action: Action): Action {
  const actor = findActor(action.actor);
  // Finding the usual DR takes a snapshot, which is wasted when nobody listens.
  if (!actor || !typeOf(action).hasOdds || !Hooks.events[`${SYSTEM_ID}.preRoll`]?.length) return action;
  const usualDR = oddsOf(snapshot(action), action)?.dr ?? undefined;
  const request: RollRequest = {
    dr: usualDR,
    modifier: 0,
    ...action.args,
    kind: action.kind,
    other: findActor(action.other),
  };
  if (!Hooks.call(`${SYSTEM_ID}.preRoll`, actor, request)) throw new Refusal("TD.Refusal.Cancelled");
  // An untouched DR stays unsaid, so that the writer reads the creature's own and keeps it secret.
  const dr = request.dr === usualDR ? action.args.dr : request.dr;
  return readAction({ ...action, args: { ...action.args, dr, modifier: request.modifier } }, "request");
}

/** Runs the rule here first, to refuse early and to throw the roller's own dice, which may be real ones. */
async function rehearse(action: Action, mode: Mode): Promise<{ throws: Throw[]; changesThings: boolean }> {
  const throws: Throw[] = [];
  const dice: DiceSource = async (name, faces, secret) => {
    if (secret || !typeOf(action).ownDice.includes(name)) return placeholderDice(name, faces, secret);
    const results = await foundryDice(mode !== "blind")(name, faces, secret);
    throws.push({ name, faces: [...faces], results });
    return results;
  };
  const draft = { action, roller: game.user.id, mode, lang: language(), throws: [], earlier: null, hold: false };
  const settlement = await settle({ ...foundryBooks(), dice }, draft);
  return { throws, changesThings: Boolean(settlement?.plan.writes.length) };
}

/** The one path of every action. Gives `null` only for an automatic action that came to nothing. */
export function perform(wish: Wish): Promise<ChatMessage.Implementation | null> {
  return localizing(async () => {
    const asked = actionOf(wish);
    requireAuthority(foundryBooks(), game.user.id, asked);
    const action = afterPreRoll(asked);
    const { automatic, authority } = typeOf(action);
    const mode = automatic || action.actor === undefined ? "public" : currentMode();
    const { throws, changesThings } = await rehearse(action, mode);
    if (automatic && !changesThings) return null;
    const alone = mode === "self" && !changesThings && action.other === undefined;
    return submit({ type: "act", action, throws }, mode, { alone, droppable: authority === "anyone" });
  });
}

function requireCard(card: ChatMessage.Implementation | null): ChatMessage.Implementation {
  if (!card) throw new Refusal("TD.Refusal.CardGone");
  return card;
}

/** Performs an action that someone has asked for, which always leaves a card. */
export function act(wish: () => Wish): Promise<ChatMessage.Implementation> {
  return localizing(async () => requireCard(await perform(wish())));
}

/** Has something done to a card that is already there. */
export function command(
  given: () => Exclude<Command, { type: "act" | "omen" | "create" }>,
): Promise<ChatMessage.Implementation> {
  return localizing(async () => {
    const asked = given();
    if (asked.type !== "aim" && !game.user.isGM) throw new Refusal("TD.Refusal.GMOnly");
    return requireCard(await submit(asked, "gm"));
  });
}
