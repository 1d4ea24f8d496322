// The entry point of the npm scripts. It imports only Node's own modules, so that it runs on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ packages?: Record<string, { version?: string, optional?: boolean }> }} Lockfile */

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} path
 * @returns {NonNullable<Lockfile["packages"]>}
 */
function lockedPackages(path) {
  if (!existsSync(path)) return {};
  /** @type {unknown} */
  const lockfile = JSON.parse(readFileSync(path, "utf8"));
  return /** @type {Lockfile} */ (lockfile).packages ?? {};
}

/**
 * npm writes its own record last, so an interrupted install counts as stale. Optional packages vary by platform.
 * @returns {boolean}
 */
function dependenciesAreCurrent() {
  const installed = lockedPackages(join(root, "node_modules", ".package-lock.json"));
  return Object.entries(lockedPackages(join(root, "package-lock.json"))).every(
    ([path, { version, optional }]) =>
      path === "" || optional || (installed[path]?.version === version && existsSync(join(root, path))),
  );
}

/** @returns {boolean} whether the install succeeded */
function installDependencies() {
  console.error("Installing dependencies…");
  // Under "npm pack", its --dry-run would be inherited, and standard output is kept for the tarball's name.
  const line = "npm ci --include=dev --no-audit --no-fund --dry-run=false";
  // Windows has npm only as a .cmd file, which needs a shell.
  return spawnSync(line, { cwd: root, shell: true, stdio: ["inherit", 2, 2] }).status === 0;
}

/**
 * npm runs `prepare` before it packs this project, and also after it installs the project's own dependencies. Building
 * then would let a broken source block every command.
 * @returns {boolean}
 */
function isInstallingOwnDependencies() {
  const { npm_command: verb = "", npm_config_local_prefix: project, npm_config_global: isGlobal } = process.env;
  if (!project || isGlobal === "true" || ["pack", "publish", "link", "run", "run-script"].includes(verb)) return false;
  return realpathSync(project) === realpathSync(root);
}

const [command = "", ...args] = process.argv.slice(2);
const tool = new URL(`commands/${command}.ts`, import.meta.url);
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (command === "prepare" && isInstallingOwnDependencies()) process.exit(0);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Node 20.19 or later is needed, and this is ${process.versions.node}. Get it from https://nodejs.org.`);
  process.exit(1);
}
if (!existsSync(tool)) {
  console.error(`There is no command "${command}". "npm run" lists the commands.`);
  process.exit(1);
}
if (!dependenciesAreCurrent() && !installDependencies()) {
  console.error('The dependencies could not be installed. Fix what npm reports above, or run "npm ci" yourself.');
  process.exit(1);
}

// The tool runs in this very process, so stopping the process stops the tool.
const { register } = await import("tsx/esm/api");
register();
process.argv = [process.execPath, fileURLToPath(tool), ...args];
const { exitWith } = await import("./problem.ts");
await import(tool.href).catch(exitWith);
