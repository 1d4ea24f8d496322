import { getBetter as improve, SCROLL_TABLES } from "../borg/getting-better.ts";
import { borgShortRest, borgSleep } from "../borg/rest.ts";
import { requireAlive } from "../common/health.ts";
import { line, named } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import { flag, oneOf, optional, text, whole } from "../common/shape.ts";
import { BORG_ABILITIES, PURCHASES } from "../common/stored.ts";
import { hasStatus } from "../common/world.ts";
import { MAX_AETHER } from "../glog/magic-dice.ts";
import { refundPoint, spendPoint } from "../glog/purchases.ts";
import { glogFullRest, glogShortRest } from "../glog/rest.ts";
import { defineAction } from "./action.ts";
import { borgCharacterOf, characterOf, glogCharacterOf } from "./parties.ts";

const REST_ARGS = { length: oneOf(["short", "long"]), fed: optional(flag) };
const SPEND_ARGS = { purchase: oneOf(PURCHASES), subject: optional(text) };
const REFUND_ARGS = { purchase: text };
const AETHER_ARGS = { dice: whole(1, MAX_AETHER) };

export const rest = defineAction({
  args: REST_ARGS,
  ownDice: ["healing", "hunger", "infection"],
  async rule(resolution, action, { length, fed = false }) {
    const character = characterOf(resolution, action);
    requireAlive(character);
    if (hasStatus(character, "bleeding")) throw new Refusal("TD.Refusal.RestBleeding", { actor: named(character) });
    const provided = fed || !resolution.world.options.countSupplies;
    if (length === "short") {
      resolution.say("title", line("TD.Title.ShortRest"));
      await (character.type === "borg" ? borgShortRest(resolution, character) : glogShortRest(resolution, character));
    } else if (character.type === "borg") {
      resolution.say("title", line("TD.Title.Sleep"));
      await borgSleep(resolution, character, provided);
    } else {
      resolution.say("title", line("TD.Title.FullRest"));
      glogFullRest(resolution, character, provided);
    }
  },
});

export const getBetter = defineAction({
  args: {},
  ownDice: ["growth", "hp", ...BORG_ABILITIES, "debris", "silver"],
  needs: () => ({ tables: SCROLL_TABLES }),
  async rule(resolution, action) {
    const character = borgCharacterOf(resolution, action);
    requireAlive(character);
    resolution.say("title", line("TD.Title.GettingBetter"));
    await improve(resolution, character);
  },
});

export const spend = defineAction({
  args: SPEND_ARGS,
  ownDice: ["hp"],
  async rule(resolution, action, { purchase, subject }) {
    resolution.say("title", line("TD.Title.Development"));
    await spendPoint(resolution, glogCharacterOf(resolution, action), { kind: purchase, subject });
  },
});

export const refund = defineAction({
  args: REFUND_ARGS,
  rule(resolution, action, { purchase }) {
    resolution.say("title", line("TD.Title.Development"));
    refundPoint(resolution, glogCharacterOf(resolution, action), purchase);
  },
});

export const grantAether = defineAction({
  args: AETHER_ARGS,
  authority: "gm",
  rule(resolution, action, { dice }) {
    const { system } = glogCharacterOf(resolution, action);
    const [before, after] = [system.aether, system.aether + dice];
    system.aether = after;
    resolution.say("title", line("TD.Title.Aether"));
    const change = line("TD.Card.Change", { what: line("TD.Actor.FIELDS.aether.label"), before, after });
    resolution.say("outcome", change, { tone: "good" });
  },
});
