import { describe, expect, it } from "vitest";
import { MemoryBooks, thrown } from "../support/memory-books.ts";
import { refusalOf, refused } from "../support/script.ts";
import { act, character, creature, fight, gear, stored, strike, weapon, world } from "../support/worlds.ts";

const table = (rat = {}, options = {}) => new MemoryBooks(world([character(), creature("Rat", rat)], options));
const hit = (damage) => ({ test: 15, damage });
const order = (books, type, card, script) => books.send({ type, card }, script);

describe("an action", () => {
  it("takes a player's dice, throws the creature's, and adds two hits up", async () => {
    const books = table({ armorTier: 1 });
    const request = { by: "player", throws: [thrown("test", 20, 15), thrown("damage", 6, 4)] };
    await books.act(strike(), { armor: 1 }, request);
    const id = await books.act(strike(), { armor: 2 }, request);
    expect(books.hp("Rat")).toBe(5);
    expect(books.findCard(id)).toMatchObject({
      author: "gm",
      card: { state: "done", roller: "player", success: true },
    });
  });

  it("stores the card, updates each document once, and closes the card", async () => {
    const books = table({ armorTier: 2 });
    await books.act(strike(), { test: 20, damage: 3, armor: 1 });
    expect(books.log).toEqual(["card", [expect.anything(), expect.anything()], "card"]);
    expect(books.actor("Rat").system).toMatchObject({ hp: { value: 5 }, armorTier: 1 });
  });

  it("is answered once, and fires its hooks once, however often its order arrives", async () => {
    const books = table();
    const id = await books.act(strike(), { test: 20, damage: 2 });
    await books.act(strike(), {}, { id });
    expect(books.hp("Rat")).toBe(6);
    expect(books.hooks).toEqual(["roll Actor.Ada", "triumph Actor.Ada"]);
  });

  it("leaves no card when it is automatic and nothing comes of it", async () => {
    const books = new MemoryBooks(fight([character(), creature()]));
    await books.act(act("upkeep"));
    await books.act(act("hitPointsTyped", "Ada", null, { before: 3, after: 0 }));
    expect(books.log).toEqual([]);
  });

  it("offers a defense Triumph's free attack once", async () => {
    const books = table();
    const answers = `ChatMessage.${await books.act(act("defend", "Ada", "Rat"), { test: 20 })}`;
    await books.act({ ...strike(), answers }, hit(3));
    expect(await refused(books.act({ ...strike(), answers }))).toBe("OfferClosed");
    expect(books.hp("Rat")).toBe(7);
  });

  it("defends against the attack that the creature chose", async () => {
    const books = table({
      attacks: [
        { name: "Bite", damage: "d4" },
        { name: "Tail", damage: "d12" },
      ],
    });
    const answers = `ChatMessage.${await books.act(act("attack", "Rat", "Ada", { attack: 1 }))}`;
    await books.act({ ...act("defend", "Ada", "Rat"), answers }, { test: 5, damage: 9 }, { by: "player" });
    expect(books.hp("Ada")).toBe(1);
  });
});

describe("a held card", () => {
  const waiting = (rat) => table(rat, { waitForApply: true });

  it("changes nothing until Apply, which uses its dice on the present state", async () => {
    const books = waiting({ armorTier: 1 });
    const first = await books.act(strike(), { ...hit(4), armor: 1 });
    const second = await books.act(strike(), { ...hit(6), armor: 2 });
    expect([books.hp("Rat"), books.card(first).state, books.hooks]).toEqual([10, "held", []]);
    await order(books, "apply", second);
    await order(books, "apply", first);
    expect([books.hp("Rat"), books.card(first).state]).toEqual([3, "done"]);
    expect(books.hooks).toEqual(["roll Actor.Ada", "roll Actor.Ada"]);
    expect(await refused(order(books, "apply", first))).toBe("CardIs.done");
    expect(await refused(order(books, "discard", first))).toBe("CardIs.done");
  });

  it("can be discarded, for good", async () => {
    const books = waiting();
    const id = await books.act(strike(), hit(4));
    await order(books, "discard", id);
    expect(await refused(order(books, "apply", id))).toBe("CardIs.discarded");
    expect([books.hp("Rat"), books.hooks]).toEqual([10, []]);
  });

  it("is not made for a miss", async () => {
    const books = waiting();
    expect(books.card(await books.act(strike(), { test: 5 })).state).toBe("done");
  });

  it("uses up an offer at once, and gives it back when discarded", async () => {
    const books = waiting();
    const offer = await books.act(act("defend", "Ada", "Rat"), { test: 20 });
    const id = await books.act({ ...strike(), answers: `ChatMessage.${offer}` }, hit(3));
    expect(books.card(offer).offerTaken).toBe(true);
    await order(books, "discard", id);
    expect(books.card(offer).offerTaken).toBe(false);
  });
});

describe("aiming a card afterwards", () => {
  const aim = (books, card, script) => books.send({ type: "aim", card, other: "Actor.Rat" }, script, { by: "player" });

  it("lands the same dice once, spends no second arrow, and is undone whole", async () => {
    const items = [
      weapon("Bow", { ranged: true, ammunition: "arrows" }),
      gear("Arrows", { supply: "arrows", quantity: 5 }),
    ];
    const books = new MemoryBooks(world([character("Ada", { items }), creature("Rat", { armorTier: 1 })]));
    const before = stored(books.world);
    const id = await books.act(strike(null, { weapon: "Bow" }), hit(5));
    await aim(books, id, { armor: 2 });
    expect([books.hp("Rat"), books.actor("Ada").items[1].system.quantity]).toEqual([7, 4]);
    expect(books.hooks).toEqual(["roll Actor.Ada"]);
    expect(await refused(aim(books, id))).toBe("AlreadyAimed");
    await order(books, "undo", id);
    expect(stored(books.world)).toEqual(before);
  });

  it("judges the d20 against the target's own DR", async () => {
    const books = table({ attackDR: 16 });
    const id = await books.act(strike(null), hit(5));
    await aim(books, id);
    expect([books.hp("Rat"), books.card(id).success, books.card(id).targetNumber]).toEqual([10, false, 16]);
  });
});

describe("undo", () => {
  it("restores the blow, the death and the morale check, once", async () => {
    const band = [creature("Rat", { hp: 3, leader: true, armorTier: 1 }), creature("Pup", { morale: 5 })];
    const books = new MemoryBooks(fight([character(), ...band]));
    const before = stored(books.world);
    const id = await books.act(strike(), { test: 20, damage: 3, armor: 1, morale: [6, 6], rout: 1 });
    expect(books.actor("Pup").statuses).toEqual(["fleeing"]);
    await order(books, "undo", id);
    expect(stored(books.world)).toEqual(before);
    expect(await refused(order(books, "undo", id))).toBe("CardIs.undone");
  });

  it("covers the typed edit that set Broken off", async () => {
    const books = new MemoryBooks(world([character("Ada", { hp: 0 })]));
    const id = await books.act(act("hitPointsTyped", "Ada", null, { before: 7, after: 0 }), { broken: 4 });
    await order(books, "undo", id);
    expect([books.hp("Ada"), books.actor("Ada").statuses]).toEqual([7, []]);
  });

  it("refuses, naming the field, when something has changed since, and restores nothing", async () => {
    const books = table({ armorTier: 2 });
    const id = await books.act(strike(), { test: 20, damage: 3, armor: 1 });
    books.actor("Rat").system.hp.value = 9;
    books.log = [];
    const refusal = await refusalOf(order(books, "undo", id));
    expect(refusal).toEqual({ key: "ChangedSince", text: expect.stringContaining("system.hp.value (Actor.Rat)") });
    expect(books.log).toEqual([]);
  });

  it("refuses when the document, or the card, is gone", async () => {
    const books = table();
    const id = await books.act(strike(), hit(3));
    books.world.actors.pop();
    expect(await refused(order(books, "undo", id))).toBe("ChangedSince");
    expect(await refused(order(books, "undo", "missing"))).toBe("CardGone");
  });
});
