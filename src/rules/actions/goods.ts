import { stopBleeding } from "../common/broken.ts";
import { copy } from "../common/copy.ts";
import { applyEffects, requireRollable } from "../common/effects.ts";
import { heal, requireAble, requireAlive } from "../common/health.ts";
import { carriedItems } from "../common/inventory.ts";
import { line, named } from "../common/line.ts";
import { plainText } from "../common/plain-text.ts";
import { useOnce, usesLeft } from "../common/provisions.ts";
import { Refusal } from "../common/refusal.ts";
import type { Resolution } from "../common/resolution.ts";
import { flag, optional, text, whole } from "../common/shape.ts";
import { CURABLE, MAX_ARMOR_TIER } from "../common/stored.ts";
import { hasStatus, secretOf, setStatus, type ActorState, type ItemState } from "../common/world.ts";
import { contentsOf, requireRoom } from "../packing.ts";
import { defineAction } from "./action.ts";
import { payCoins, sumOfMoney } from "./money.ts";
import { opponentOf, otherOf, requireSameRuleset } from "./parties.ts";

const ITEM_ARGS = { item: text };
const MOVE_ARGS = { item: text, quantity: optional(whole(1, 1_000_000)), into: optional(text) };
const BUY_ARGS = { ...MOVE_ARGS, free: optional(flag) };

function itemOf(actor: ActorState, id: string): ItemState {
  const item = actor.items.find((each) => each.id === id);
  if (!item) throw new Refusal("TD.Refusal.NotTheirItem", { actor: named(actor) });
  return item;
}

function stacksWith(held: ItemState, arriving: ItemState): boolean {
  const plain = (item: ItemState): boolean =>
    item.type === "gear" && item.system.capacity === 0 && item.system.uses.max === 0;
  const rest = ({ system }: ItemState): string => JSON.stringify({ ...system, quantity: 0, equipped: false });
  return plain(held) && plain(arriving) && held.name === arriving.name && rest(held) === rest(arriving);
}

/** Gives an actor new copies of an item and of what is inside it. Plain gear joins a stack of the same. */
function receive(
  resolution: Resolution,
  actor: ActorState,
  item: ItemState,
  contents: ItemState[],
  into?: string,
): void {
  const ids = new Map([item, ...contents].map(({ id }) => [id, resolution.newId()]));
  const renewed = (original: ItemState): ItemState => {
    const fresh = { ...copy(original), id: ids.get(original.id) ?? "" };
    const container = original === item ? (into ?? null) : (ids.get(original.system.container ?? "") ?? null);
    Object.assign(fresh.system, { container, equipped: false });
    if (fresh.type === "artifact") Object.assign(fresh.system, { attuned: false, attuning: false });
    return fresh;
  };
  const arriving = renewed(item);
  const stack = actor.items.find((held) => stacksWith(held, arriving));
  if (stack) stack.system.quantity += arriving.system.quantity;
  else actor.items.push(arriving, ...contents.map(renewed));
  if (into !== undefined) requireRoom(actor, stack ?? arriving, into);
}

function portion(item: ItemState, quantity: number): ItemState {
  const part = copy(item);
  part.system.quantity = quantity;
  return part;
}

/** Hands an item to another actor: a container with all that it holds, or some of a stack. */
export const give = defineAction({
  args: MOVE_ARGS,
  affectsOther: true,
  rule(resolution, action, args) {
    const [giver, taker] = [resolution.actor(action.actor), opponentOf(resolution, action)];
    if (!taker) throw new Refusal("TD.Refusal.NoTarget");
    const item = itemOf(giver, args.item);
    const { quantity = item.system.quantity } = args;
    if (quantity > item.system.quantity)
      throw new Refusal("TD.Refusal.NotThatMany", { item: item.name, count: item.system.quantity });

    const leaving = quantity === item.system.quantity ? [item, ...contentsOf(giver, item)] : [];
    const gift = portion(item, quantity);
    // Only one of a stack is open, and that one stays behind.
    if (gift.type === "gear" && leaving.length === 0) gift.system.uses.value = gift.system.uses.max;
    receive(resolution, taker, gift, leaving.slice(1), args.into);
    item.system.quantity -= quantity;
    giver.items = giver.items.filter((each) => !leaving.includes(each));
    resolution.say("title", line("TD.Title.Give"));
    resolution.say("event", line("TD.Goods.Given", { item: item.name, quantity, target: named(taker) }));
  },
});

/** Rounded first, so that 10 at 0.3 each cost 3 and not 4. */
export function priceOf(each: number, quantity: number): number {
  return Math.ceil(Math.round(each * quantity * 1000) / 1000);
}

/** Buys an item by its UUID, from a compendium or the world, or takes it for free. */
export const buy = defineAction({
  args: BUY_ARGS,
  needs: ({ item }) => ({ items: [item] }),
  rule(resolution, action, args) {
    const [buyer, ware] = [resolution.actor(action.actor), resolution.library.items[args.item]];
    if (!ware) throw new Refusal("TD.Refusal.NotForSale");
    const { quantity = Math.max(1, ware.system.quantity) } = args;
    const price = args.free ? 0 : priceOf(ware.system.price, quantity);
    const pays = price > 0 && buyer.type !== "creature";
    if (pays) payCoins(buyer, price);
    receive(resolution, buyer, portion(ware, quantity), [], args.into);
    resolution.say("title", line(pays ? "TD.Title.Buy" : "TD.Title.Take"));
    const data = { item: ware.name, quantity };
    const news = pays
      ? line("TD.Goods.Bought", { ...data, price: sumOfMoney(buyer, price) })
      : line("TD.Goods.Taken", data);
    resolution.say("event", news, { audience: secretOf(buyer) });
  },
});

function cure(resolution: Resolution, patient: ActorState, ailment: string): void {
  const status = CURABLE.find((each) => each === ailment);
  if (!status || !hasStatus(patient, status)) return;
  if (status === "bleeding" && patient.type !== "creature") {
    if (patient.system.hp.value === 0) heal(resolution, patient, 1);
    return stopBleeding(resolution, patient);
  }
  setStatus(patient, status, false);
  if (status === "dizzy" && patient.type === "borg") patient.system.dizzyUntil = null;
  const news = line("TD.Goods.Cured", { actor: named(patient), status: line(`TD.Status.${status}`) });
  resolution.say("event", news, { tone: "good" });
}

/** Uses up a consumable. One that does no harm works on its user, unless they have targeted a friend. */
export const use = defineAction({
  args: ITEM_ARGS,
  ownDice: ["damage", "healing"],
  affectsOther: true,
  holdable: true,
  async rule(resolution, action, args) {
    const [user, other] = [resolution.actor(action.actor), otherOf(resolution, action)];
    const item = itemOf(user, args.item);
    requireAble(user);
    if (item.type !== "gear" || !item.system.consumable) throw new Refusal("TD.Refusal.NotUsable", { item: item.name });
    if (usesLeft(item) === 0) throw new Refusal("TD.Refusal.UsedUp", { item: item.name });
    if (!carriedItems(user).includes(item)) throw new Refusal("TD.Refusal.NotCarried", { item: item.name });
    requireRollable(item.name, item.system);
    const target = item.system.damage ? other : other?.side === user.side ? other : user;
    if (target) requireAlive(target);
    if (item.system.damage) requireSameRuleset(user, target);

    useOnce(item);
    const data = { kind: line("TD.Title.Use"), weapon: item.name };
    const aimed = target && target !== user && line("TD.Title.AttackOn", { ...data, target: named(target) });
    resolution.say("title", aimed || line("TD.Title.Attack", data));
    resolution.say("detail", line("TD.Card.AmmunitionLeft", { item: item.name, left: usesLeft(item) }));
    const words = plainText(item.system.description);
    if (words) resolution.say("text", line("TD.Card.Words", { words }));
    await applyEffects(resolution, user, target, item.system);
    if (target) cure(resolution, target, item.system.cures);
  },
});

/** Mends a broken weapon, or raises armor by one tier, up to its original. */
export const repair = defineAction({
  args: ITEM_ARGS,
  rule(resolution, action, args) {
    const owner = resolution.actor(action.actor);
    const item = itemOf(owner, args.item);
    const options = { tone: "good", audience: secretOf(owner) } as const;
    resolution.say("title", line("TD.Title.Repair"));
    if (item.type === "weapon" && item.system.broken) {
      item.system.broken = false;
      resolution.say("event", line("TD.Goods.Mended", { item: item.name }), options);
    } else if (item.type === "armor" && item.system.tier.value < Math.min(item.system.tier.max, MAX_ARMOR_TIER)) {
      const before = item.system.tier.value++;
      resolution.say("event", line("TD.Card.TierDrops", { armor: item.name, before, after: before + 1 }), options);
    } else {
      throw new Refusal("TD.Refusal.NothingToRepair", { item: item.name });
    }
  },
});
