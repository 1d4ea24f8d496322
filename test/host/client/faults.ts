/** The harness knows a fault from other console errors by this prefix. */
const PREFIX = "[host fault]";

/** Records an error that Foundry would merely log. Tests fail on it. */
export function fail(error: unknown): void {
  console.error(`${PREFIX} ${(error as Error)?.stack ?? String(error)}`);
}
