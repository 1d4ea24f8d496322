import { expect, test } from "vitest";
import { requireNumber, typedNumber } from "../../src/apps/typed-number.ts";

test.each([
  ["2,000", 2000],
  ["− 2,000 ", -2000],
  ["1,250,500", 1_250_500],
  ["2 000", 2000],
  ["1,5", 1.5],
  ["0,125", 0.125],
  ["1,500", null],
  ["1,2,3", null],
])("%s is read as %s", (typed, number) => {
  expect(typedNumber(typed)).toBe(number);
});

test.each([
  [" ", "Blank"],
  ["many", "NotNumber"],
  ["1,5", "NotWhole"],
  ["0", "TooLow"],
  ["10", "TooHigh"],
])("'%s' is refused for a whole number from 1 to 9: %s", (typed, reason) => {
  expect(() => requireNumber(typed, "Dice", { integer: true, min: 1, max: 9 })).toThrow(`TD.Entry.${reason}`);
});
