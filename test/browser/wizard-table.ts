import { expect } from "vitest";

export const wizardOn = (page) => page.locator(".td-wizard");
export const control = (page, action) => wizardOn(page).locator(`[data-action="${action}"]`);
export const questionOn = (page) => wizardOn(page).locator(".td-stage").getAttribute("data-question");
export const setOption = (gm, key, value) =>
  gm.evaluate((pair) => game.settings.set("triumph-and-doom", ...pair), [key, value]);

export async function pressInDirectory(page, action) {
  const button = page.locator(`#sidebar [data-action="${action}"]`);
  if (!(await button.isVisible())) await page.locator('#sidebar .tabs [data-tab="actors"]').click();
  await button.click();
}

/** Does something, and waits for the wizard to move on. */
export async function moveOn(page, action) {
  const before = await questionOn(page);
  await action();
  await expect.poll(() => questionOn(page), { timeout: 20_000 }).not.toBe(before);
}

export const press = (page, action) => moveOn(page, () => control(page, action).click());
export const choose = (page, value) =>
  moveOn(page, () => wizardOn(page).locator(`[data-action="answer"][data-value="${value}"]`).click());

/** Names the documents that this page writes from now on. */
export async function watchWrites(page) {
  await page.evaluate(() => {
    globalThis.written = [];
    for (const kind of ["Actor", "Item", "ChatMessage", "User"]) {
      for (const verb of ["Create", "Update", "Delete"]) {
        Hooks.on(`pre${verb}${kind}`, () => void written.push(`${verb} ${kind}`));
      }
    }
  });
  return () => page.evaluate(() => written);
}
