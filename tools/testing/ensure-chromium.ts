import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { Problem } from "../problem.ts";
import { ROOT } from "../project.ts";
import { findChromium, findOnPath, usualBrowserPaths } from "./find-chromium.ts";

/** The ways to get a browser on one machine. */
interface Machine {
  find(): string | undefined;
  /** Runs a command and tells whether it succeeded. */
  run(command: string[]): boolean;
  hasApt: boolean;
  isRoot: boolean;
}

/** Ubuntu's `chromium` package only forwards to a snap, which does not run in containers. */
function isUbuntu(): boolean {
  return existsSync("/etc/os-release") && /^ID=ubuntu$/m.test(readFileSync("/etc/os-release", "utf8"));
}

function thisMachine(): Machine {
  return {
    find: () => findChromium(process.env, [...usualBrowserPaths(process.env), chromium.executablePath()]),
    run: ([program = "", ...args]) =>
      spawnSync(program, args, { stdio: ["ignore", "inherit", "inherit"] }).status === 0,
    hasApt: findOnPath("apt-get", process.env) !== undefined && !isUbuntu(),
    isRoot: process.getuid?.() === 0,
  };
}

function installWithApt(machine: Machine): string | undefined {
  // With -n, sudo fails instead of asking for a password.
  const apt = [...(machine.isRoot ? [] : ["sudo", "-n"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  machine.run([...apt, "update"]);
  const install = (name: string): string | undefined =>
    machine.run([...apt, "install", "-y", "--no-install-recommends", name]) ? machine.find() : undefined;
  return install("chromium-headless-shell") ?? install("chromium");
}

function installWithPlaywright(machine: Machine): string | undefined {
  const playwright = join(ROOT, "node_modules", "playwright-core", "cli.js");
  return machine.run([process.execPath, playwright, "install", "--no-shell", "chromium"]) ? machine.find() : undefined;
}

/** The path of a Chromium, installed now if need be. */
export function ensureChromium(machine = thisMachine()): string {
  const found = machine.find();
  if (found) return found;
  console.log("The browser tests need Chromium. Installing it…");
  const installed = (machine.hasApt ? installWithApt(machine) : undefined) ?? installWithPlaywright(machine);
  if (installed) return installed;
  const command = machine.hasApt ? "sudo apt-get install chromium" : "npx playwright-core install chromium";
  throw new Problem(
    `Chromium could not be installed. Run "${command}", or set TD_CHROMIUM to the path of Chromium, Chrome or Edge.`,
  );
}
