import { expect, test } from "vitest";
import { loopbackAddress } from "./address.ts";
import { assertTestWorld } from "./status.ts";

test.each([
  ["http://localhost:30000", "http://localhost:30000/"],
  [" LOCALHOST:30000/game ", "http://localhost:30000/"],
  ["https://127.0.0.2/vtt/join?a=1", "https://127.0.0.2/vtt/"],
  ["http://[0:0:0:0:0:0:0:1]:30000", "http://[::1]:30000/"],
  ["http://localhost//other.invalid", "http://localhost//other.invalid/"],
])("%s is on this computer", (typed, address) => {
  expect(loopbackAddress(typed).href).toBe(address);
});

test.each([
  "http://other.invalid:30000",
  "http://localhost.other.invalid",
  "http://127.0.0.1.other.invalid",
  "http://localhost@other.invalid",
  "http://other.invalid\\@localhost",
  "http://me:word@localhost",
  "http://192.0.2.1:30000",
  "http://0.0.0.0:30000",
  "http://[2001:db8::1]",
  "file://localhost/a",
  "",
])("%j is refused", (typed) => {
  expect(() => loopbackAddress(typed)).toThrow(/not a (loopback|plain web) address/);
});

test.each([
  ["campaign", "triumph-and-doom"],
  ["triumph-and-doom-test-2", "triumph-and-doom"],
  ["triumph-and-doom-test", "dnd5e"],
  [undefined, undefined],
])("the world %s of %s is refused", (world, system) => {
  expect(() => assertTestWorld({ world, system })).toThrow(/not for this test/);
});
