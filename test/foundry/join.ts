import type { Page } from "playwright-core";
import { messageOf, Problem } from "../../tools/problem.ts";

const START_MS = 180_000;

async function pickFromList(page: Page, name: string) {
  const list = page.locator('select[name="userid"]');
  const users = await list.evaluate(({ options }) =>
    [...options].map(({ text, value, disabled }) => ({ text, value, disabled })),
  );
  const user = users.find(({ text }) => text === name);
  if (!user) throw new Error("the world has no such user");
  if (user.disabled) throw new Error("that user is logged in elsewhere");
  await list.selectOption(user.value);
  // A banner about software graphics would take a real click.
  await page.locator('button[name="join"]').dispatchEvent("click");
}

async function typeName(page: Page, name: string) {
  const field = page.locator('[name="username"]');
  await field.fill(name);
  await field.evaluate(({ form }) => form.requestSubmit());
}

/** Goes through the join page, which has a list of users before 14.367 and a text field since. */
export async function joinAs(page: Page, address: URL, name: string) {
  const isRefusal = (response) =>
    response.request().method() === "POST" && /\/join$/.test(response.url()) && response.status() >= 400;
  try {
    await page.goto(new URL("join", address).href, { timeout: START_MS });
    await page.locator('select[name="userid"], [name="username"]').first().waitFor({ state: "attached" });
    const refused = page.waitForResponse(isRefusal, { timeout: 0 }).then(
      () => true,
      () => false,
    );
    await ((await page.locator('[name="username"]').count()) ? typeName : pickFromList)(page, name);
    const isIn = () => globalThis.game?.ready && game.view === "game";
    const ready = page.waitForFunction(isIn, null, { polling: 100, timeout: START_MS }).then(() => false);
    if (await Promise.race([refused, ready])) throw new Error("Foundry refused the name or wants a password");
  } catch (error) {
    throw new Problem(
      `Could not join as "${name}": ${messageOf(error).split("\n")[0]}.\n` +
        "The test needs a Gamemaster who has no password and is logged out. Name them with --gm NAME.",
    );
  }
}
