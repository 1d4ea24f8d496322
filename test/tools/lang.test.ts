import { describe, expect, it } from "vitest";
import { nestStrings, readStrings } from "../../tools/build/lang.ts";
import { scratch } from "./scratch.ts";

describe("language files", () => {
  it("merge into one tree for each language", () => {
    const strings = readStrings(
      scratch({
        "a.yaml": "TD: { Card: { Hit: { en: Hit, ru: Попадание } } }",
        "b.yaml": "TD.Card.Miss: { en: '{name} misses', ru: '{name}: промах' }",
        "empty.yaml": "",
      }),
    );
    expect(nestStrings(strings, "en")).toEqual({ TD: { Card: { Hit: "Hit", Miss: "{name} misses" } } });
    expect(nestStrings(strings, "ru")).toEqual({ TD: { Card: { Hit: "Попадание", Miss: "{name}: промах" } } });
  });

  it("give a plural all four forms in both languages", () => {
    const en = "{ one: a day, other: '{count} days' }";
    const ru = "{ one: '{count} день', few: '{count} дня', many: '{count} дней' }";
    const strings = readStrings(scratch({ "a.yaml": `Days: { en: ${en}, ru: ${ru} }` }));
    expect(nestStrings(strings, "en")).toEqual({
      Days: { one: "a day", few: "{count} days", many: "{count} days", other: "{count} days" },
    });
    expect(nestStrings(strings, "ru")).toEqual({
      Days: { one: "{count} день", few: "{count} дня", many: "{count} дней", other: "{count} дня" },
    });
  });

  it.each([
    ["B: { en: x }", /b.yaml: B has no ru text/],
    ["B: x", /B has no en or ru text/],
    ["B: { en: '', ru: x }", /B has no en text/],
    ["B: { en: cut, short, ru: x }", /quote a text/],
    ["B: { en: { one: x, other: x }, ru: { one: x, few: x } }", /B must be/],
    ["A: { en: x, ru: x }", /b.yaml: A is already in a.yaml/],
    ["A: { Deeper: { en: x, ru: x } }", /A.Deeper collides with A in a.yaml/],
    ["B: { en: '{name}', ru: '{nmae}' }", /placeholders that differ \(en: {name}; ru: {nmae}\)/],
    ["B: { en: x, ru: x }\nB: { en: y, ru: y }", /b.yaml is not valid YAML/],
  ])("refuse %j", (yaml, fault) => {
    expect(() => readStrings(scratch({ "a.yaml": "A: { en: x, ru: x }", "b.yaml": yaml }))).toThrow(fault);
  });
});
