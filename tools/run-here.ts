import { pathToFileURL } from "node:url";

/** Runs a script in this process as if it had been started with `args`, so that signals reach it. */
export async function runHere(script: string, args: readonly string[]): Promise<void> {
  process.argv = [process.execPath, script, ...args];
  await import(pathToFileURL(script).href);
}
