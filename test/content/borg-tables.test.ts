import { describe, expect, it } from "vitest";
import { flagsOf, shipped } from "./shipped.ts";

describe.each(["en", "ru"] as const)("the tables for a new Borg character (%s)", (language) => {
  const { byKey, targetOf } = shipped(language);
  const targets = (key) => byKey(key).results.map(targetOf);

  it.each([
    ["borg.carrier", 6],
    ["borg.gear-1", 12],
    ["borg.gear-2", 12],
    ["borg.weapon", 10],
    ["borg.armor", 4],
  ])("%s has a document or an explicit nothing on each face of a d%i", (key, faces) => {
    const { formula, results } = byKey(key);
    expect(formula).toBe(`1d${faces}`);
    expect(results.map((row) => row.range)).toEqual(Array.from({ length: faces }, (_, i) => [i + 1, i + 1]));
    for (const row of results.filter((each) => !flagsOf(each).nothing)) {
      expect(row.documentUuid).toContain(`-${language}.`);
      expect(targetOf(row).name).toBe(row.name);
    }
  });

  it("gives containers to carry things in", () => {
    for (const item of targets("borg.carrier").filter(Boolean)) expect(item.system.capacity).toBeGreaterThan(0);
  });

  it.each([
    ["borg.gear-1", "unclean"],
    ["borg.gear-2", "sacred"],
  ])("%s has one row that leads to %s scrolls", (key, tradition) => {
    const scrolls = `borg.scrolls-${tradition}`;
    expect(targets(key).filter((target) => target.results || target.type === "scroll")).toEqual([byKey(scrolls)]);
    for (const scroll of targets(scrolls)) expect(scroll).toMatchObject({ type: "scroll", system: { tradition } });
  });

  it("runs weapons from d4 to d10, and leaves a scroll's reader a free hand", () => {
    const weapons = targets("borg.weapon").map(({ system }) => system);
    expect(weapons.map(({ damage }) => damage).join(" ")).toBe("d4 d4 d4 d6 d6 d6 d6 d8 d8 d10");
    expect(weapons.slice(0, 6).filter(({ twoHanded }) => twoHanded)).toEqual([]);
    expect(weapons.filter(({ ranged }) => ranged).map(({ ammunition }) => ammunition)).toEqual(["arrows", "bolts"]);
  });

  it("runs armor from none to tier 3", () => {
    expect(targets("borg.armor").map((armor) => armor?.system.tier.value)).toEqual([undefined, 1, 2, 3]);
  });

  it("has a hundred different names", () => {
    const { formula, results } = byKey("borg.names");
    expect(formula).toBe("1d100");
    expect(new Set(results.filter((row) => row.type === "text").map((row) => row.name)).size).toBe(100);
  });
});
