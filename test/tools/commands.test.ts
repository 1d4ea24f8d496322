import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../tools/project.ts";
import { MANIFEST, scratch } from "./scratch.ts";

/** A tiny project around the real tools. */
function project(files = {}) {
  const root = scratch({
    "package.json": '{"type":"module"}',
    "package-lock.json": "{}",
    "system.json": MANIFEST,
    LICENSE: "",
    "src/main.ts": "console.log(1);",
    "styles/main.scss": "",
    "packs/packs.yaml": "{ folder: All, packs: {} }",
    "test/host/preview.ts": 'console.log("preview:", ...process.argv.slice(2));',
    ...files,
  });
  cpSync(join(ROOT, "tools"), join(root, "tools"), { recursive: true });
  return root;
}

function installedProject() {
  const root = project();
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  return root;
}

/** The home folder is the project's own, so that no real Foundry is ever found. */
function run(root, ...args) {
  const PATH = [join(root, "bin"), process.env.PATH].join(delimiter);
  const env = { PATH, HOME: root, USERPROFILE: root };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["tools/run.mjs", ...args], { cwd: root, env });
  return { status, output: `${stdout}${stderr}` };
}

describe("the commands", () => {
  it("start installs into the given folder and says what to do next", () => {
    const root = installedProject();
    const { status, output } = run(root, "start", "--data-path", "new folder");
    expect(output).toMatch(/Installed Triumph & Doom[^]*--dataPath[^]*Create a world/);
    expect(status).toBe(0);
    expect(existsSync(join(root, "new folder/Data/systems/triumph-and-doom/triumph-and-doom.js"))).toBe(true);
  });

  it("start falls back on the preview, and preview then reuses that build", () => {
    const root = installedProject();
    const { output } = run(root, "start");
    expect(output).toMatch(/Found no Foundry[^]*preview:/);
    expect(output).toContain(join(root, "dist"));
    expect(run(root, "preview", "--foundry", "14")).toEqual({ status: 0, output: "preview: --foundry 14\n" });
  });

  it.each([
    ["missing", {}],
    [
      "stale",
      {
        "node_modules/a/index.js": "",
        "node_modules/.package-lock.json": '{"packages":{"node_modules/a":{"version":"1.0.0"}}}',
      },
    ],
  ])("run npm ci first when dependencies are %s, and stop if it fails", (_, files) => {
    const root = project({
      "package-lock.json": '{"packages":{"node_modules/a":{"version":"2.0.0"}}}',
      "bin/npm": '#!/bin/sh\necho "npm $1"\nexit 1',
      "bin/npm.cmd": "@echo npm %1\r\n@exit /b 1",
      ...files,
    });
    chmodSync(join(root, "bin/npm"), 0o755);
    const { status, output } = run(root, "build");
    expect(output).toMatch(/^npm ci[^]*could not be installed/m);
    expect(status).toBe(1);
  });
});
