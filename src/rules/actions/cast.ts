import { readScroll, readyScroll } from "../borg/powers.ts";
import { planTest, type Test } from "../borg/test.ts";
import type { Effects } from "../common/effects.ts";
import { requireAble, requireAlive } from "../common/health.ts";
import { line, named } from "../common/line.ts";
import type { Resolution } from "../common/resolution.ts";
import { optional, text, whole, type Read } from "../common/shape.ts";
import type { ActorState, BorgCharacter, GlogCharacter } from "../common/world.ts";
import { castSpell, commitDice, planSpell, readySpell, type Casting } from "../glog/casting.ts";
import { DOOM_TABLE } from "../glog/doom.ts";
import { defineAction, ROLL_ARGS } from "./action.ts";
import { borgOdds, glogOdds } from "./odds.ts";
import { characterOf, otherOf, requireSameRuleset } from "./parties.ts";

const ARGS = { spell: text, dice: optional(whole(1, 100)), ...ROLL_ARGS };
type Args = Read<typeof ARGS>;

function castingOf(caster: GlogCharacter, target: ActorState | null, args: Args): Casting {
  const spell = readySpell(caster, args.spell);
  return { ...args, caster, target, spell, dice: commitDice(caster, spell, args.dice ?? 1) };
}

function powerTest(reader: BorgCharacter, args: Args): Test {
  return planTest(reader, { ...args, use: "test", ability: "presence" });
}

function begin(
  resolution: Resolution,
  caster: ActorState,
  target: ActorState | null,
  name: string,
  effects: Effects,
): void {
  if (target && (effects.damage || effects.healing)) requireAlive(target);
  if (effects.damage) requireSameRuleset(caster, target);
  const data = { kind: line(caster.type === "borg" ? "TD.Title.Power" : "TD.Title.Spell"), weapon: name };
  resolution.say(
    "title",
    target ? line("TD.Title.AttackOn", { ...data, target: named(target) }) : line("TD.Title.Attack", data),
  );
}

/** A GLOG spell, or a Borg scroll. */
export const cast = defineAction({
  args: ARGS,
  ownDice: ["test", "magic", "burn", "damage", "healing", "backlash", "powers"],
  affectsOther: true,
  holdable: true,
  needs: () => ({ tables: [DOOM_TABLE] }),
  odds(resolution, action, args) {
    const caster = characterOf(resolution, action);
    if (caster.type === "borg") return borgOdds(powerTest(caster, args));
    return glogOdds(planSpell(resolution.world.options, castingOf(caster, otherOf(resolution, action), args)));
  },
  async rule(resolution, action, args) {
    const [caster, target] = [characterOf(resolution, action), otherOf(resolution, action)];
    requireAble(caster);
    if (caster.type === "borg") {
      const scroll = readyScroll(caster, args.spell);
      begin(resolution, caster, target, scroll.name, scroll.system);
      await readScroll(resolution, caster, target, scroll, powerTest(caster, args));
    } else {
      const casting = castingOf(caster, target, args);
      begin(resolution, caster, target, casting.spell.name, casting.spell);
      await castSpell(resolution, casting);
    }
  },
});
