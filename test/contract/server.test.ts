import { once } from "node:events";
import { rm } from "node:fs/promises";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startHost } from "../host/server/start.ts";
import { buildFixture, ROPE } from "./build-fixture.ts";

async function hostWith(records?) {
  const dist = await buildFixture(records);
  onTestFinished(() => rm(dist, { recursive: true }));
  const host = await startHost({ dist, empty: true });
  onTestFinished(() => host.close());
  return host;
}

test.each([
  ["a bad id", [{ ...ROPE, _id: "rope" }], /bad _id/],
  ["no coreVersion", [{ ...ROPE, _stats: {} }], /coreVersion undefined/],
  ["a coreVersion that is too new", [{ ...ROPE, _stats: { coreVersion: "14.359" } }], /coreVersion 14.359/],
  ["a child that was skipped", [{ ...ROPE, effects: ["lost000000000000"] }], /is missing/],
  ["no documents", [], /is empty/],
])("the host refuses a pack with %s", async (_name, records, reason) => {
  await expect(hostWith(records)).rejects.toThrow(reason);
});

test("the host answers only its own pages", async () => {
  const { url } = await hostWith();
  const status = async (headers) => (await once(get(url, { headers }), "response"))[0].resume().statusCode;
  expect([
    await status({}),
    await status({ host: "other.invalid" }),
    await status({ origin: "http://other.invalid" }),
  ]).toEqual([200, 403, 403]);
  const socket = new WebSocket(`${url}/socket?user=gm`, { origin: "http://other.invalid" });
  await expect(once(socket, "open")).rejects.toThrow(/401/);
});
