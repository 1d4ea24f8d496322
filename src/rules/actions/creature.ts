import { requireAlive } from "../common/health.ts";
import { line, named } from "../common/line.ts";
import { checkMorale } from "../common/morale.ts";
import { rollReaction } from "../common/reaction.ts";
import { Refusal } from "../common/refusal.ts";
import { defineAction } from "./action.ts";
import { creatureOf } from "./parties.ts";

export const morale = defineAction({
  args: {},
  async rule(resolution, action) {
    const creature = creatureOf(resolution, action);
    requireAlive(creature);
    if (creature.effective.morale === null) throw new Refusal("TD.Refusal.NoMorale", { actor: named(creature) });
    resolution.say("title", line("TD.Title.Morale"));
    resolution.success = (await checkMorale(resolution, [creature])).length === 0;
  },
});

export const reaction = defineAction({
  args: {},
  async rule(resolution, action) {
    creatureOf(resolution, action);
    resolution.say("title", line("TD.Title.Reaction"));
    await rollReaction(resolution);
  },
});
