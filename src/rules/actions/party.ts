import { NORMAL_DR } from "../borg/test.ts";
import { line, named, type Line } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { flag, oneOf, optional, whole } from "../common/shape.ts";
import { BORG_ABILITIES, GLOG_ABILITIES } from "../common/stored.ts";
import type { ActorState } from "../common/world.ts";
import { gainExperience } from "../glog/purchases.ts";
import { defineAction, ROLL_ARGS, type Action } from "./action.ts";
import { receiveCoins, sumOfMoney } from "./money.ts";
import { playsGlog } from "./parties.ts";

const EXPERIENCE_ARGS = { experience: whole(-1_000_000, 1_000_000) };
const COIN_ARGS = { coins: whole(1, 1_000_000_000) };
const ASK_ARGS = {
  borg: optional(oneOf(BORG_ABILITIES)),
  glog: optional(oneOf([...GLOG_ABILITIES, "speed", "stealth"])),
  save: optional(flag),
  ...ROLL_ARGS,
};

function members<Member extends ActorState>(
  resolution: Resolution,
  { party = [] }: Action,
  fits: (actor: ActorState) => actor is Member,
): Member[] {
  const found = [...new Set(party)].map((uuid) => resolution.actor(uuid)).filter(fits);
  if (found.length === 0) throw new Refusal("TD.Refusal.NobodyFits");
  return found;
}

/** Each GLOG character in `party` gains the whole amount. */
export const awardExperience = defineAction({
  args: EXPERIENCE_ARGS,
  authority: "gm",
  rule(resolution, action, { experience }) {
    resolution.say("title", line("TD.Title.Experience"));
    for (const character of members(resolution, action, (actor) => actor.type === "glog")) {
      gainExperience(resolution, character, experience);
    }
  },
});

/** Shares out a sum in the common coin. What will not divide goes one coin each to the first, so none is lost. */
export const splitCoins = defineAction({
  args: COIN_ARGS,
  authority: "gm",
  rule(resolution, action, { coins }) {
    const characters = members(resolution, action, (actor) => actor.type !== "creature");
    resolution.say("title", line("TD.Title.Coins"));
    for (const [index, character] of characters.entries()) {
      const share = Math.floor(coins / characters.length) + (index < coins % characters.length ? 1 : 0);
      receiveCoins(character, share);
      resolution.say("event", line("TD.Goods.Share", { actor: named(character), sum: sumOfMoney(character, share) }));
    }
  },
});

/** Asks for a test, which each owner answers from the card. `borg` and `glog` name the ability in each rule set. */
export const ask = defineAction({
  args: ASK_ARGS,
  authority: "gm",
  rule(resolution, action, args) {
    const asked = members(resolution, action, (actor): actor is ActorState => {
      return (playsGlog(resolution, actor) ? args.glog : args.borg) !== undefined;
    });
    if (args.save) oneOf(GLOG_ABILITIES)(args.glog, "ability");
    const isScore = args.glog === "speed" || args.glog === "stealth";
    const wanted: Line[] = [];
    if (asked.some((actor) => !playsGlog(resolution, actor))) {
      wanted.push(line("TD.Ask.Borg", { ability: line(`TD.Ability.${args.borg ?? ""}`), dr: args.dr ?? NORMAL_DR }));
    }
    if (asked.some((actor) => playsGlog(resolution, actor))) {
      const ability = line(isScore ? `TD.Score.${args.glog ?? ""}` : `TD.Ability.${args.glog ?? ""}`);
      wanted.push(line(args.save ? "TD.Title.Save" : "TD.Title.Test", { ability }));
    }
    resolution.say("title", line("TD.Title.Ask"));
    for (const [index, roll] of wanted.entries()) resolution.say(index === 0 ? "outcome" : "event", roll);
    if (args.modifier) resolution.say("event", line("TD.Ask.Modifier", { modifier: args.modifier }));
    resolution.say("event", line("TD.Ask.Who", { actors: { list: asked.map(named) } }));
    resolution.ask = { ...args, party: asked.map(({ uuid }) => uuid) };
  },
});
