import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { openTable, type Table } from "../support/table.ts";

const dist = fileURLToPath(new URL("ui-system", import.meta.url));

/** Seats a GM and a player, for the enclosing `describe`, at a table that runs the small system beside this file. */
export function seatUsers(generation: 13 | 14) {
  const seats = {} as { table: Table; gm: Page; player: Page };
  beforeAll(async () => {
    seats.table = await openTable({ generation, dist });
    seats.gm = await seats.table.join("gm");
    seats.player = await seats.table.join("player1");
    for (const page of [seats.gm, seats.player]) page.setDefaultTimeout(10_000);
  });
  afterAll(() => seats.table.close());
  return seats;
}

export async function openTab(page: Page, tab: string) {
  await page.click(`#sidebar-tabs [data-tab="${tab}"]`);
}
