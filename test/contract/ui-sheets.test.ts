import { afterEach, describe, expect, test } from "vitest";
import { GENERATIONS } from "../support/table.ts";
import { seatUsers } from "./ui-table.ts";

describe.each(GENERATIONS)("windows on v%i", (generation) => {
  const at = seatUsers(generation);
  const stored = () => at.gm.evaluate(() => game.actors.getName("Ada").toObject());

  async function openHero(level = 3) {
    await at.gm.evaluate(async (level) => {
      const items = ["Rope", "Lamp"].map((name) => ({ name, type: "thing" }));
      await Actor.create({ name: "Ada", type: "hero", items, ownership: { default: level } });
    }, level);
    await at.table.settle();
    await at.player.evaluate(async () => void (await game.actors.getName("Ada").sheet.render({ force: true })));
    return at.player.locator(".application.sheet.hero");
  }

  afterEach(() => at.gm.evaluate(async () => void (await game.actors.getName("Ada")?.delete())));

  test("options merge, and render hooks fire up the class chain (types: api/application.d.mts)", async () => {
    await at.player.evaluate(() => {
      globalThis.heard = [];
      for (const name of ["ApplicationV2", "HeroSheet", "ActorSheetV2"]) {
        Hooks.on(`render${name}`, (app) => app.hasFrame && heard.push(name));
      }
    });
    const sheet = await openHero();
    expect(await sheet.locator(".window-title").textContent()).toBe("Hero: Ada");
    expect(await at.player.evaluate(() => heard)).toEqual(["HeroSheet", "ActorSheetV2", "ApplicationV2"]);
  });

  test("a change submits the form, and one invalid field blocks it all (types: api/document-sheet.d.mts)", async () => {
    const sheet = await openHero();
    const hp = sheet.locator('[name="system.hp.value"]');
    await hp.fill("5");
    await hp.blur();
    await expect.poll(async () => (await stored()).system.hp.value).toBe(5);
    await at.table.settle();
    await sheet.locator('[name="name"]').evaluate((input) => (input.value = ""));
    await hp.fill("2");
    await hp.blur();
    await at.player.locator(".notification.error").click();
    expect(at.table.takeFaults()).toEqual([expect.stringContaining("name")]);
    expect((await stored()).system.hp.value).toBe(5);
  });

  test("a re-render loses typed text, and restores focus only by id or name (foundryvtt#11511)", async () => {
    const sheet = await openHero();
    for (const [value, selector, focused] of [
      [1, '[name="name"]', 1],
      [2, ".nameless", 0],
    ]) {
      await sheet.locator(selector).evaluate((input) => Object.assign(input, { value: "Typing" }).focus());
      await at.gm.evaluate(
        async (value) => void (await game.actors.getName("Ada").update({ "system.hp.value": value })),
        value,
      );
      await at.table.settle();
      expect(await sheet.locator(selector).inputValue()).not.toBe("Typing");
      expect(await sheet.locator(":focus").count()).toBe(focused);
    }
  });

  test("a re-render keeps the scroll only of what a part lists (types: api/handlebars-application.d.mts)", async () => {
    const offsets = await at.gm.evaluate(async () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const box = (name, inner = "") =>
        `<div class="box ${name}" style="height: 50px; overflow: auto">${inner}<p style="height: 500px"></p></div>`;
      Handlebars.registerPartial("boxes.hbs", Handlebars.compile(box("root", box("listed") + box("unlisted"))));
      const Boxes = HandlebarsApplicationMixin(ApplicationV2);
      Boxes.PARTS = { body: { template: "boxes.hbs", scrollable: ["", ".listed"] } };
      const app = await new Boxes().render({ force: true });
      const boxes = () => [...app.element.querySelectorAll(".box")];
      const read = () => boxes().map(({ scrollTop }) => scrollTop);
      for (const each of boxes()) each.scrollTop = 40;
      const before = read();
      await app.render();
      const after = read();
      await app.close();
      return { before, after };
    });
    expect(offsets).toEqual({ before: [40, 40, 40], after: [40, 40, 0] });
  });

  test.each([
    [1, 1],
    [0, 0],
  ])("ownership %i shows %i hit point fields (types: api/document-sheet.d.mts)", async (level, fields) => {
    const sheet = await openHero(level);
    expect(await sheet.locator('[name="system.hp.value"]').count()).toBe(fields);
    if (!fields) await at.player.locator(".notification.warning").click();
  });

  test("an observer's controls are disabled, but links still act (crucible#1037)", async () => {
    const sheet = await openHero(2);
    expect(await sheet.locator(".window-content :is(input, button):enabled").count()).toBe(0);
    await sheet.locator('a[data-action="count"]').click();
    expect(await at.player.evaluate(() => game.actors.getName("Ada").sheet.clicks)).toBe(1);
  });

  test("tabs outlast a render, and rich text is a form control (types: elements/prosemirror-editor.d.mts)", async () => {
    const sheet = await openHero();
    await sheet.locator('.tabs [data-tab="notes"]').click();
    await sheet.locator("prose-mirror button.toggle").click();
    await sheet.locator(".ProseMirror").fill("Owes a debt");
    await sheet.locator('prose-mirror [data-action="save"]').click();
    await at.table.settle();
    expect((await stored()).system.notes).toContain("Owes a debt");
    expect(await sheet.locator(".tab:visible").getAttribute("data-tab")).toBe("notes");
  });

  test("a dropped item is copied, or sorted if it is the actor's own (foundryvtt#11648)", async () => {
    await at.gm.evaluate(
      async () => void (await Item.create({ name: "Axe", type: "thing", ownership: { default: 2 } })),
    );
    const sheet = await openHero();
    await at.player.click('#sidebar-tabs [data-tab="items"]');
    await at.player.locator("#items .directory-item").dragTo(sheet.getByText("Rope"));
    await sheet.getByText("Axe").dragTo(sheet.getByText("Rope"));
    await at.table.settle();
    expect((await stored()).items.sort((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual([
      "Axe",
      "Rope",
      "Lamp",
    ]);
  });

  test("a sheet opens clear of the token list and the sidebar at 1280×720 (the host's own layout)", async () => {
    await at.player.setViewportSize({ width: 1280, height: 720 });
    const boxes = [at.player.locator("#tokens"), await openHero(), at.player.locator("#sidebar")];
    const [tokens, sheet, sidebar] = await Promise.all(boxes.map((box) => box.boundingBox()));
    expect(sheet.x).toBeGreaterThanOrEqual(tokens.x + tokens.width);
    expect(sheet.x + sheet.width).toBeLessThanOrEqual(sidebar.x);
  });

  test.each([
    ["<p></p><p></p>", "exactly one root"],
    ["<p>{{> absent}}</p>", "could not be found"],
    ["<p>{{add 1 2}}</p>", "Missing helper"],
  ])("the part %s is refused (types: api/handlebars-application.d.mts)", async (source, message) => {
    const rendering = at.gm.evaluate(async (source) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      Handlebars.registerPartial("bad.hbs", Handlebars.compile(source));
      const Bad = HandlebarsApplicationMixin(ApplicationV2);
      Bad.PARTS = { body: { template: "bad.hbs" } };
      await new Bad().render({ force: true });
    }, source);
    await expect(rendering).rejects.toThrow(message);
  });

  test("form values are typed, and disabled fields skipped (assumed)", async () => {
    const values = await at.gm.evaluate(() => {
      const form = document.createElement("form");
      form.innerHTML = `<input name="a.n" type="number" value="3"><input name="blank" type="number">
        <input name="box" type="checkbox"><input name="text" value="3"><input name="cast" value="3" data-dtype="Number">
        <input name="twice" value="x"><input name="twice" value="y"><input name="off" disabled>`;
      return new foundry.applications.ux.FormDataExtended(form).object;
    });
    expect(values).toEqual({ "a.n": 3, blank: null, box: false, text: "3", cast: 3, twice: ["x", "y"] });
  });

  test.each([
    ["close", null],
    ["ok", "ok"],
  ])("a dialog is sanitized, and %s gives %s (foundryvtt#12525, #12072)", async (action, result) => {
    const answer = at.gm.evaluate(() =>
      foundry.applications.api.DialogV2.prompt({ content: "<p onclick='1'>Sure?</p>", ok: { callback: () => null } }),
    );
    expect(await at.gm.locator(".dialog-content").innerHTML()).toBe("<p>Sure?</p>");
    await at.gm.click(`.dialog [data-action="${action}"]`);
    expect(await answer).toBe(result);
    await at.table.settle();
  });
});
