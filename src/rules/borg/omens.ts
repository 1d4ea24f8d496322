import { line, named } from "../common/line.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";

/** Takes the omens that an action carries from their owners, before its rule runs with them. */
export function payOmens(resolution: Resolution): void {
  for (const { actor: uuid, use, die = "test" } of resolution.omens) {
    const actor = resolution.actor(uuid);
    if (actor.type !== "borg" || actor.system.omens.value < 1)
      throw new Refusal("TD.Refusal.NoOmens", { actor: named(actor) });
    actor.system.omens.value -= 1;
    const what = use === "reroll" ? line("TD.Omen.Reroll", { die: line(`TD.Die.${die}`) }) : line(`TD.Omen.Use.${use}`);
    resolution.say("event", line("TD.Omen.Spent", { actor: named(actor), use: what }), { tone: "omen" });
  }
}
