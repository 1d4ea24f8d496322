import { applyEffects, requireRollable } from "../common/effects.ts";
import { carriedItems, equippedItems, wornArmor } from "../common/inventory.ts";
import { line, named } from "../common/line.ts";
import { plainText } from "../common/plain-text.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { HOUR } from "../common/time.ts";
import { hasStatus, itemsOf, setStatus, type ActorState, type BorgCharacter, type ItemState } from "../common/world.ts";
import { wound } from "../common/wound.ts";
import { rollTest, type Test } from "./test.ts";

const MEDIUM_ARMOR = 2;

export async function rollPowerUses(resolution: Resolution, character: BorgCharacter): Promise<void> {
  const { total } = await resolution.roll("powers", "d4");
  character.system.powers.value = Math.max(0, character.effective.abilities.presence.value + total);
  resolution.say("detail", line("TD.Powers.Rolled", { roll: total, count: character.system.powers.value }));
}

/** The scroll, refused before any die is thrown if its Power would not work. */
export function readyScroll(reader: BorgCharacter, id: string): ItemState<"scroll"> {
  const actor = named(reader);
  const scroll = itemsOf(reader, "scroll").find((each) => each.id === id);
  if (!scroll) throw new Refusal("TD.Refusal.NotTheirScroll", { actor });
  if (!carriedItems(reader).includes(scroll) || scroll.system.quantity === 0) {
    throw new Refusal("TD.Refusal.NotCarried", { item: scroll.name });
  }
  if (hasStatus(reader, "dizzy")) throw new Refusal("TD.Refusal.Dizzy", { actor });
  const armor = wornArmor(reader);
  if (armor && Math.max(armor.system.tier.value, armor.system.tier.max) >= MEDIUM_ARMOR) {
    throw new Refusal("TD.Refusal.PowersInArmor", { item: armor.name });
  }
  const twoHanded = itemsOf({ items: equippedItems(reader) }, "weapon").find(({ system }) => system.twoHanded);
  if (twoHanded) throw new Refusal("TD.Refusal.PowersTwoHanded", { item: twoHanded.name });
  if (reader.system.powers.value === 0) throw new Refusal("TD.Refusal.NoPowersLeft", { actor });
  requireRollable(scroll.name, scroll.system);
  return scroll;
}

export function makeDizzy(resolution: Resolution, character: BorgCharacter): void {
  character.system.dizzyUntil = resolution.world.time + HOUR;
  setStatus(character, "dizzy", true);
  resolution.say("event", line("TD.Powers.Dizzy", { actor: named(character) }), { tone: "bad" });
}

/** Ends dizziness whose hour is up. Safe to repeat. */
export function runDizziness(resolution: Resolution, character: BorgCharacter): void {
  if (resolution.world.time < (character.system.dizzyUntil ?? Infinity)) return;
  character.system.dizzyUntil = null;
  setStatus(character, "dizzy", false);
  resolution.say("event", line("TD.Powers.HeadClears", { actor: named(character) }), { tone: "good" });
}

export async function readScroll(
  resolution: Resolution,
  reader: BorgCharacter,
  target: ActorState | null,
  scroll: ItemState<"scroll">,
  test: Test,
): Promise<void> {
  const { powers } = reader.system;
  if (powers.value === null) await rollPowerUses(resolution, reader);
  if (!powers.value) {
    // The day's uses were rolled just now. That is kept, or asking again would roll them again.
    resolution.say("outcome", line("TD.Powers.NoneToday"), { tone: "bad" });
    return;
  }
  if (!(await rollTest(resolution, reader, test)).success) {
    resolution.say("outcome", line("TD.Powers.Fails"), { tone: "bad" });
    makeDizzy(resolution, reader);
    await wound(resolution, reader, (await resolution.roll("backlash", "d2")).total);
    return;
  }
  powers.value -= 1;
  resolution.say("outcome", line("TD.Powers.Works"), { tone: "good" });
  resolution.say("detail", line("TD.Powers.Left", { count: powers.value }));
  const words = plainText(scroll.system.description);
  if (words) resolution.say("text", line("TD.Card.Words", { words }));
  await applyEffects(resolution, reader, target, scroll.system);
}
