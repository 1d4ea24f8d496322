import type { Ask } from "../rules/common/world.ts";
import { act, type Wish } from "./perform.ts";

type Card = Promise<ChatMessage.Implementation>;

function forParty(kind: Wish["kind"], actors: readonly Actor.Implementation[], args: object): Card {
  return act(() => ({ kind, party: actors.map(({ uuid }) => uuid), args }));
}

/** Each GLOG character among the actors gains the whole amount. */
export function awardExperience(actors: readonly Actor.Implementation[], experience: number): Card {
  return forParty("awardExperience", actors, { experience });
}

/** The sum is in the common coin: silver in Borg, copper in GLOG. */
export function splitCoins(actors: readonly Actor.Implementation[], coins: number): Card {
  return forParty("splitCoins", actors, { coins });
}

export function askForTest(actors: readonly Actor.Implementation[], terms: Omit<Ask, "party">): Card {
  return forParty("ask", actors, terms);
}
