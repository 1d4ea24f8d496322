import { keepingTurn, requireCombat } from "../common/fight.ts";
import { line, named } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import { unlessHidden } from "../common/resolution.ts";
import { flag, listOf, optional, text } from "../common/shape.ts";
import type { Fighter } from "../common/world.ts";
import { defineAction } from "./action.ts";
import { openOrder, placeFighters, rollFor } from "./initiative.ts";

const ORDER_ARGS = { everyone: optional(flag) };
const INITIATIVE_ARGS = { fighters: listOf(text) };

/** Rolls the order anew: who goes first and, with `everyone`, each fighter's place too. */
export const order = defineAction({
  args: ORDER_ARGS,
  authority: "gm",
  async rule(resolution, _action, { everyone }) {
    resolution.say("title", line("TD.Title.Initiative"));
    await openOrder(resolution, requireCombat(resolution), everyone);
  },
});

/** Rolls for some fighters. `party` lists their actors, so that only an owner can. */
export const initiative = defineAction({
  args: INITIATIVE_ARGS,
  async rule(resolution, { party = [] }, { fighters }) {
    const combat = requireCombat(resolution);
    const asked = ({ id, actor }: Fighter): boolean => fighters.includes(id) && (!actor || party.includes(actor));
    resolution.say("title", line("TD.Title.Initiative"));
    await keepingTurn(combat, async () => {
      for (const fighter of combat.fighters.filter(asked)) {
        fighter.system.side = resolution.find(fighter.actor)?.side ?? "enemies";
        await rollFor(resolution, combat, fighter);
      }
    });
  },
});

export const join = defineAction({
  args: {},
  async rule(resolution, action) {
    const [actor, combat] = [resolution.actor(action.actor), requireCombat(resolution)];
    if (combat.fighters.some((fighter) => fighter.actor === actor.uuid)) {
      throw new Refusal("TD.Refusal.AlreadyFighting", { actor: named(actor) });
    }
    resolution.say("title", line("TD.Title.Fight"));
    resolution.say("event", line("TD.Card.Joins", { actor: named(actor) }), { audience: unlessHidden(actor) });
    await keepingTurn(combat, async () => {
      const { uuid, hidden, side } = actor;
      const place = { initiative: null, defeated: false, system: { side, intent: "", past: [] } };
      combat.fighters.push({ id: resolution.newId(), actor: uuid, hidden, ...place });
      if (combat.round > 0) await placeFighters(resolution, combat);
    });
  },
});
