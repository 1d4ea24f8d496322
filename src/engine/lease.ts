import { SYSTEM_ID } from "../compat/system.ts";
import { TAB } from "./origin.ts";

/** Time for a write that the last writer sent, before it heard of the change, to arrive. */
const HANDOVER_MS = 200;

/** Both tabs of one GM pass `isActiveGM`, so the one that writes also holds a lease: its id in a flag of that user. */
export function holdsLease(): boolean {
  return game.user.isActiveGM && game.user.getFlag(SYSTEM_ID, "writer") === TAB;
}

export async function takeLease(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "writer", TAB);
  await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
}
