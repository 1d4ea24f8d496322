import { lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf } from "../problem.ts";

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const workPrefix = (target: string): string => `.${basename(target)}.staging-`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Puts the old folder back if the new one never arrived, then removes the work folder. */
function finish(work: string, target: string): void {
  const previous = join(work, "previous");
  if (exists(previous) && !exists(target)) renameSync(previous, target);
  rmSync(work, { recursive: true, force: true, maxRetries: 3 });
}

function finishInterrupted(target: string): void {
  const prefix = workPrefix(target);
  for (const name of readdirSync(dirname(target)).filter((each) => each.startsWith(prefix))) {
    const owner = Number.parseInt(name.slice(prefix.length));
    if (owner > 0 && !isRunning(owner)) finish(join(dirname(target), name), target);
  }
}

/**
 * Has `fill` write a new folder beside `target`, then renames it into place, so that `target` is never half written.
 * The copies sit one level down in the work folder, where Foundry does not take them for packages.
 */
export async function replaceFolder(target: string, fill: (stage: string) => Promise<void> | void): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  finishInterrupted(target);
  const work = mkdtempSync(join(dirname(target), `${workPrefix(target)}${process.pid}-`));
  try {
    const stage = join(work, "next");
    mkdirSync(stage);
    await fill(stage);
    if (exists(target)) renameSync(target, join(work, "previous"));
    renameSync(stage, target);
  } finally {
    finish(work, target);
  }
}
