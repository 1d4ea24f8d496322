import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { WriterChanged } from "../../src/engine/books.ts";
import { line } from "../../src/rules/common/line.ts";
import { MemoryBooks, thrown } from "../support/memory-books.ts";
import { play, refused, seeded } from "../support/script.ts";
import { act, armor, character, creature, fight, gear, scroll, stored, strike, weapon } from "../support/worlds.ts";

const OWNERS = { player: ["Actor.Ada"], friend: ["Actor.Bo"] };
const dodge = act("defend", "Ada", "Rat");
const sleep = act("rest", "Ada", null, { length: "long", fed: true });

function table({ ada, rat, ...options } = {}) {
  const party = [character("Ada", { omens: 3, items: [weapon(), armor(1)], ...ada }), character("Bo", { omens: 1 })];
  const enemies = [creature("Rat", { hp: 20, damage: "d8", ...rat }), creature("Pup", { morale: 7 })];
  return new MemoryBooks(fight([...party, ...enemies], options), OWNERS);
}
const omensOf = (books, name = "Ada") => books.actor(name).system.omens.value;
const gearOf = (books) => [books.actor("Ada").items[0].system.broken, books.actor("Ada").items[1].system.tier.value];

it.each([
  ["maximum damage", { test: 12, damage: 1 }, [["maxDamage"]], 14],
  ["maximum damage, doubled", { test: 20, damage: 1 }, [["maxDamage"]], 8],
  ["a better damage die", { test: 12, damage: 1 }, [["reroll damage", { "damage#1": 5 }]], 15],
  ["a hit rerolled into a miss", { test: 12, damage: 4 }, [["reroll test", { "test#1": 11 }]], 20],
  ["a Crash rerolled", { test: 1 }, [["reroll test", { "test#1": 12, damage: 2 }]], 18],
  ["a Crash cancelled", { test: 1 }, [["cancelCritical"]], 20],
  ["a Triumph cancelled", { test: 20, damage: 3 }, [["cancelCritical"]], 17],
  ["DR 8", { test: 8 }, [["lowerDR", { damage: 2 }]], 18],
  ["DR 8, not enough", { test: 7 }, [["lowerDR"]], 20],
  ["DR 4 and maximum damage", { test: 4 }, [["lowerDR"], ["lowerDR", { damage: 1 }], ["maxDamage"]], 14],
  [
    "there and back, with the first damage",
    { test: 12, damage: 4 },
    [
      ["reroll test", { "test#1": 2 }],
      ["reroll test", { "test#2": 13 }],
    ],
    16,
  ],
  [
    "a Crash cancelled, then a new Triumph",
    { test: 1 },
    [["cancelCritical"], ["reroll test", { "test#1": 20, damage: 3 }]],
    14,
  ],
])("on attack: %s", async (_, dice, omens, hp) => {
  const books = table();
  const card = await books.act(strike(), dice, { by: "player" });
  for (const [use, script] of omens) await books.omen(card, "Ada", use, script, { by: "player" });
  expect([books.hp("Rat"), omensOf(books), gearOf(books)]).toEqual([hp, 3 - omens.length, [false, 1]]);
});

it.each([
  ["damage reduced", 8, [["reduceDamage", { "omen:0": 2 }]], 7, 1],
  [
    "damage reduced twice, never below 0",
    8,
    [
      ["reduceDamage", { "omen:0": 2 }],
      ["reduceDamage", { "omen:1": 6 }],
    ],
    10,
    1,
  ],
  ["DR 8", 8, [["lowerDR"]], 10, 1],
  ["the d20 rerolled", 8, [["reroll test", { "test#1": 12 }]], 10, 1],
  ["the enemy's damage rerolled", 8, [["reroll damage", { "damage#1": 2 }]], 9, 1],
  ["armor rerolled", 8, [["reroll armor", { "armor#1": 2 }]], 6, 1],
  ["a Crash cancelled", 1, [["cancelCritical"]], 5, 1],
  ["a Crash doubled before it is reduced", 1, [["reduceDamage", { "omen:0": 6 }]], 5, 0],
  ["a Crash cancelled and reduced", 1, [["cancelCritical"], ["reduceDamage", { "omen:1": 3 }]], 8, 1],
])("on defense: %s", async (_, test, omens, hp, tier) => {
  const books = table();
  const card = await books.act(dodge, { test, damage: 6, armor: 1, ...(test === 1 && { broken: 4 }) });
  for (const [use, script] of omens) await books.omen(card, "Ada", use, script, { by: "player" });
  expect([books.hp("Ada"), omensOf(books), gearOf(books)[1], books.actor("Ada").statuses]).toEqual([
    hp,
    3 - omens.length,
    tier,
    [],
  ]);
});

it.each([{ broken: 1, rounds: 2 }, { broken: 2, injury: 6, rounds: 2 }, { broken: 3, hours: 1 }, { broken: 4 }])(
  "an omen leaves no trace of %j",
  async (dice) => {
    const books = table({ ada: { hp: 3 } });
    const card = await books.act(dodge, { test: 5, damage: 4, armor: 1, ...dice });
    await books.omen(card, "Ada", "reduceDamage", {}, { by: "player", throws: [thrown("omen:0", 6, 1)] });
    expect(stored(books.world)).toEqual(stored(table({ ada: { hp: 1, omens: 2 } }).world));
  },
);

it("a miss that becomes a hit kills and tests morale, once, and Undo gives the omen back", async () => {
  const books = table({ rat: { hp: 2, leader: true } });
  const before = stored(books.world);
  const card = await books.act(strike(), { test: 9 });
  await books.omen(card, "Ada", "lowerDR", { damage: 2, morale: [6, 6], rout: 4 });
  await books.omen(card, "Ada", "maxDamage");
  expect(["Rat", "Pup"].map((name) => books.actor(name).statuses)).toEqual([["dead"], ["surrendered"]]);
  expect(books.hooks.map((hook) => hook.split(" ")[0])).toEqual(["roll", "morale"]);
  await books.send({ type: "undo", card });
  expect(stored(books.world)).toEqual(before);
  expect(await refused(books.omen(card, "Ada", "maxDamage"))).toBe("CardIs.undone");
});

it("a player rerolls another's die with their own omen", async () => {
  const books = table({ ada: { hp: 1 } });
  const card = await books.act(dodge, { test: 5, damage: 4, armor: 1, broken: 4 });
  await books.omen(card, "Bo", "reroll broken", { hours: 2 }, { by: "friend", throws: [thrown("broken#1", 4, 3)] });
  expect([books.actor("Ada").statuses, omensOf(books), omensOf(books, "Bo")]).toEqual([["bleeding"], 3, 0]);
});

it("a friend's reroll of a night's healing leaves the sleeper's new omens", async () => {
  const books = table({ ada: { hp: 1, omens: 0 } });
  const card = await books.act(sleep, { healing: 1, omens: 2, powers: 1 });
  await books.omen(card, "Bo", "reroll healing", { "healing#1": 6 }, { by: "friend" });
  expect([books.hp("Ada"), omensOf(books)]).toEqual([7, 2]);
});

describe("an omen costs nothing when refused with", () => {
  const hide = (mode) => (books, card) => Object.assign(books.cards.get(card).card, { mode });
  it.each([
    [
      "CardAmended",
      "Ada",
      "reroll test",
      { seen: 0 },
      (books, card) => books.omen(card, "Ada", "reroll test", { "test#1": 14 }),
    ],
    ["MomentPassed", "Ada", "reroll test", {}, (books) => (books.momentPassed = () => line("TD.Refusal.MomentPassed"))],
    ["ChangedSince", "Ada", "reroll test", {}, (books) => books.act(act("damage", "Rat", null, { amount: 1 }))],
    ["CardHidden", "Ada", "reroll test", {}, hide("blind")],
    ["CardHidden", "Bo", "reroll test", { by: "friend" }, hide("gm")],
    ["OmensOff", "Ada", "reroll test", {}, (books) => (books.world.options.omens = false)],
    ["NoOmens", "Ada", "reroll test", {}, (books) => (books.actor("Ada").system.omens.value = 0)],
    ["NotOwner", "Bo", "reroll test", {}, () => {}],
    ["ImpossibleDice", "Ada", "reroll test", { throws: [thrown("test#1", 6, 6)] }, () => {}],
    ...["maxDamage", "lowerDR", "cancelCritical", "reduceDamage", "reroll armor", "reroll broken"].map((use) => [
      "OmenUseless",
      "Ada",
      use,
      {},
      () => {},
    ]),
  ])("%s: %s, %s", async (key, name, use, sender, prepare) => {
    const books = table({ rat: { armorTier: 1 } });
    const card = await books.act(strike(), { test: 15, damage: 6, armor: 1 }, { by: "player" });
    await prepare(books, card);
    const before = [stored(books.world), books.card(card)];
    expect(await refused(books.omen(card, name, use, {}, { by: "player", ...sender }))).toBe(key);
    expect([stored(books.world), books.card(card)]).toEqual(before);
  });
});

describe("on a card that waits for Apply", () => {
  async function held() {
    const books = table({ waitForApply: true });
    const card = await books.act(strike(), { test: 9 }, { by: "player" });
    await books.omen(card, "Ada", "lowerDR", { damage: 3 }, { by: "player" });
    expect([books.card(card).state, books.hp("Rat"), omensOf(books)]).toEqual(["held", 20, 2]);
    return { books, card };
  }

  it.each([
    ["apply", 17, 2],
    ["discard", 20, 3],
  ])("the omen is spent at once, and %s settles the rest", async (type, hp, omens) => {
    const { books, card } = await held();
    await books.send({ type, card });
    expect([books.hp("Rat"), omensOf(books)]).toEqual([hp, omens]);
  });

  it.each([
    ["apply", 17, 1],
    ["discard", 20, 2],
  ])("%s still works after another omen has been spent elsewhere", async (type, hp, omens) => {
    const { books, card } = await held();
    await books.omen(await books.act(dodge, { test: 9, damage: 2, armor: 1 }), "Ada", "lowerDR");
    await books.send({ type, card });
    expect([books.hp("Rat"), omensOf(books)]).toEqual([hp, omens]);
  });
});

it("a reload at any point of an amendment spends one omen and ends the same", async () => {
  async function amend(moment) {
    const books = table({ rat: { hp: 2, leader: true } });
    const card = await books.act(strike(), { test: 9 });
    const spend = () => books.omen(card, "Ada", "lowerDR", async (_, faces) => faces, { id: "order", seen: 0 });
    books.reloadAt(moment);
    const error = await spend().then(
      () => null,
      (reason) => reason,
    );
    if (error) expect(error).toBeInstanceOf(WriterChanged);
    await spend();
    expect([books.card(card).plan, omensOf(books), books.actor("Pup").statuses]).toEqual([null, 2, ["surrendered"]]);
    return { cut: error !== null, state: stored(books.world) };
  }
  const { state } = await amend(-1);
  let moment = 0;
  for (let run; (run = await amend(moment)).cut; moment++) expect(run.state).toEqual(state);
  expect(moment).toBeGreaterThan(6);
});

it("amending a card ends as if its omens had been declared first, and Undo takes it all back", async () => {
  const actions = fc.constantFrom(
    strike(),
    strike(),
    dodge,
    dodge,
    sleep,
    act("cast", "Ada", "Rat", { spell: "Scroll" }),
    act("use", "Ada", "Rat", { item: "Bomb" }),
  );
  const small = fc.integer({ min: 1, max: 6 });
  const used = new Set();
  const property = fc.asyncProperty(
    actions,
    small,
    small,
    fc.nat(),
    fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    async (action, hp, theirs, seed, picks, waitForApply) => {
      const items = [weapon(), armor(1), scroll({ damage: "d6" }), gear("Bomb", { consumable: true, damage: "d10" })];
      const books = table({
        ada: { hp, items, statuses: ["infected"] },
        rat: { hp: theirs, leader: true, armorTier: 1 },
        waitForApply,
      });
      const [start, dice, omens] = [structuredClone(books.world), seeded(seed), []];
      const card = await books.act(action, dice);
      for (const pick of picks) {
        const { openings } = books.card(card);
        if (openings.length === 0) break;
        const { use, die } = openings[pick % openings.length];
        await books.omen(card, "Ada", die ? `${use} ${die}` : use, dice);
        omens.push({ actor: "Actor.Ada", use, die });
        used.add(use);
      }
      if (books.card(card).state === "held") await books.send({ type: "apply", card }, dice);
      expect(stored(books.world)).toEqual(stored((await play(start, { ...action, omens }, dice)).world));
      await books.send({ type: "undo", card });
      expect(stored(books.world)).toEqual(stored(start));
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 150 });
  expect(used.size).toBe(5);
});
