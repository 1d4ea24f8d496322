import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ensureChromium } from "../../tools/testing/ensure-chromium.ts";
import { findChromium } from "../../tools/testing/find-chromium.ts";
import { scratch } from "./scratch.ts";

/** A machine with no browser, on which only commands that match `works` succeed. */
function bareMachine(works: RegExp, traits) {
  const ran: string[] = [];
  const installed = () => ran.some((line) => works.test(line) && line.endsWith("chromium"));
  const run = (command) => works.test(ran[ran.push(command.join(" ")) - 1]);
  return { ran, run, find: () => (installed() ? "installed" : undefined), ...traits };
}

describe("Chromium", () => {
  it("comes from the setting, then PATH, then the usual places", () => {
    const folder = scratch({ mine: "", "bin/chromium": "", usual: "" });
    const [mine, onPath, usual] = ["mine", "bin/chromium", "usual"].map((name) => join(folder, name));
    for (const program of [mine, onPath, usual]) chmodSync(program, 0o755);
    const PATH = join(folder, "bin");
    expect(findChromium({ TD_CHROMIUM: mine, PATH }, [usual])).toBe(mine);
    expect(findChromium({ PATH }, [usual])).toBe(onPath);
    expect(findChromium({}, [join(folder, "absent"), usual])).toBe(usual);
    expect(findChromium({}, [])).toBeUndefined();
    expect(() => findChromium({ TD_CHROMIUM: folder, PATH }, [usual])).toThrow(/TD_CHROMIUM .* not a program/);
  });

  it.each([
    [{ hasApt: true, isRoot: true }, /^env .*apt-get/],
    [{ hasApt: true, isRoot: false }, /^sudo -n .*apt-get/],
    [{ hasApt: true, isRoot: false }, /playwright/],
    [{ hasApt: false, isRoot: false }, /playwright/],
  ])("is installed on %j by %s", (traits, works) => {
    const machine = bareMachine(works, traits);
    expect(ensureChromium(machine)).toBe("installed");
    expect(machine.ran.at(-1)).toMatch(works);
  });

  it("fails with the command to run when nothing works", () => {
    expect(() => ensureChromium(bareMachine(/^$/, { hasApt: true }))).toThrow("sudo apt-get install chromium");
    expect(() => ensureChromium(bareMachine(/^$/, { hasApt: false }))).toThrow("npx playwright-core install chromium");
  });
});
