import { describe, expect, it } from "vitest";
import { WriterChanged } from "../../src/engine/books.ts";
import { MemoryBooks } from "../support/memory-books.ts";
import { inWords } from "../support/script.ts";
import { character, creature, fight, stored, strike } from "../support/worlds.ts";

const start = () =>
  fight([character(), creature("Rat", { hp: 3, leader: true, armorTier: 1 }), creature("Pup", { morale: 5 })]);
const BLOW = { test: 20, damage: 3, armor: 1, morale: [6, 6], rout: 1 };
const HOOKS = ["roll Actor.Ada", "triumph Actor.Ada", "morale Actor.Pup"];
const blow = (books, script = BLOW) => books.act(strike(), script, { id: "blow" });
const batches = (books) => books.log.filter((entry) => entry !== "card");

const undisturbed = new MemoryBooks(start());
await blow(undisturbed);
const MOMENTS = Array.from({ length: undisturbed.log.length * 2 }, (_, moment) => moment);

describe("a reload", () => {
  it("before the card is stored leaves no trace", async () => {
    const books = new MemoryBooks(start());
    books.reloadAt(0);
    await expect(blow(books)).rejects.toThrow(WriterChanged);
    expect(books.log).toEqual([]);
  });

  it.each(MOMENTS.slice(1))("at moment %i finishes the plan once, and never rolls again", async (moment) => {
    const books = new MemoryBooks(start());
    books.reloadAt(moment);
    await expect(blow(books)).rejects.toThrow(WriterChanged);
    await blow(books, {});
    expect(stored(books.world)).toEqual(stored(undisturbed.world));
    expect(batches(books)).toEqual(batches(undisturbed));
    expect(books.card("blow")).toEqual(undisturbed.card("blow"));
    // A tab that dies just as it closes the card has not fired the hooks, and no other can know that.
    expect(books.hooks).toEqual(moment === MOMENTS.at(-1) ? [] : HOOKS);
  });

  it.each(MOMENTS)("at moment %i of an undo finishes the undo", async (moment) => {
    const books = new MemoryBooks(start());
    await blow(books);
    const undo = () => books.send({ type: "undo", card: "blow" }, {}, { id: "undo" });
    books.reloadAt(moment);
    await expect(undo()).rejects.toThrow(WriterChanged);
    await undo();
    expect(stored(books.world)).toEqual(stored(start()));
    expect([books.card("blow").state, books.card("blow").plan, books.hooks]).toEqual(["undone", null, HOOKS]);
  });
});

describe("an edit that lands in the middle of a plan", () => {
  const EDITS = {
    "system.hp.value": (state) => (state.actors[1].system.hp.value = 2),
    "system.fired": (state) => (state.combat.system.fired = ["last"]),
  };
  const cases = Object.keys(EDITS).flatMap((field) => {
    const call = undisturbed.log.findIndex((entry) => entry !== "card" && entry.some((write) => write.field === field));
    // Once the update of that field is on its way, the later of the two wins, as with any two edits.
    return MOMENTS.slice(0, call * 2).map((moment) => [field, moment]);
  });

  it.each(cases)("on %s at moment %i stands, with nothing half applied", async (field, moment) => {
    const [books, expected] = [new MemoryBooks(start()), start()];
    EDITS[field](expected);
    books.at(moment, () => EDITS[field](books.world));
    await blow(books);
    expect(stored(books.world)).toEqual(stored(expected));
    expect(books.card("blow")).toMatchObject({ state: "held", plan: null, writes: [] });
    expect(inWords(books.card("blow").conflict)).toContain(field);
    expect(books.hooks).toEqual([]);
  });

  it("leaves a card that Apply lands with the same dice", async () => {
    const books = new MemoryBooks(start());
    books.at(1, () => EDITS["system.hp.value"](books.world));
    await blow(books);
    await books.send({ type: "apply", card: "blow" });
    expect(stored(books.world)).toEqual(stored(undisturbed.world));
    expect([books.card("blow").conflict, books.hooks]).toEqual([null, HOOKS]);
  });
});

describe("a write that does not go through", () => {
  it.each([
    ["fails", () => Promise.reject(new Error("Rejected"))],
    ["is cancelled in silence", () => Promise.resolve()],
  ])("takes the rest back when it %s", async (_, answer) => {
    const books = new MemoryBooks(start());
    const write = books.write.bind(books);
    books.write = (batch) => (batch[0].status === "fleeing" ? answer() : write(batch));
    await blow(books);
    expect(stored(books.world)).toEqual(stored(start()));
    expect(inWords(books.card("blow").conflict)).toContain("fleeing");
  });
});
