import { planTest, rollTest, type BorgActor, type Test } from "../borg/test.ts";
import { requireAlive } from "../common/health.ts";
import { line } from "../common/line.ts";
import { oneOf, optional, text, type Read } from "../common/shape.ts";
import { BORG_ABILITIES, type BorgAbility } from "../common/stored.ts";
import { defineAction, ROLL_ARGS } from "./action.ts";
import { borgOdds } from "./borg-odds.ts";

const ARGS = { ability: optional(text), ...ROLL_ARGS };
type Args = Read<typeof ARGS>;

function borgAbility(actor: BorgActor, { ability }: Args): BorgAbility | null {
  return actor.type === "creature" ? null : oneOf(BORG_ABILITIES)(ability, "ability");
}

function borgTest(actor: BorgActor, args: Args): Test {
  return planTest(actor, { ...args, use: "test", ability: borgAbility(actor, args) });
}

export const test = defineAction({
  args: ARGS,
  ownDice: ["test"],
  odds: (resolution, action, args) => borgOdds(borgTest(resolution.actor(action.actor), args)),
  async rule(resolution, action, args) {
    const actor = resolution.actor(action.actor);
    requireAlive(actor);
    const ability = borgAbility(actor, args);
    const title = ability && line("TD.Title.Test", { ability: line(`TD.Ability.${ability}`) });
    resolution.say("title", title ?? line("TD.Title.PlainTest"));
    const { success } = await rollTest(resolution, actor, borgTest(actor, args));
    resolution.say("outcome", line(success ? "TD.Card.Success" : "TD.Card.Failure"), {
      tone: success ? "good" : "bad",
    });
  },
});
