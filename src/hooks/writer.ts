import { desk } from "../engine/foundry-office.ts";
import { attempt } from "../engine/text.ts";
import { catchUpEverything } from "../engine/upkeep.ts";
import { migrateWorld, warnOfNewerData } from "./migration.ts";

async function startWriting(): Promise<void> {
  await Promise.all([desk.takeOver(), desk.inTurn(migrateWorld)]);
  await catchUpEverything();
}

/** The active GM's newest tab starts writing when it opens, or when its user becomes the active GM. */
export function watchForWriter(): void {
  let wasActiveGM = false;
  const check = (): void => {
    if (game.user.isActiveGM && !wasActiveGM) void attempt(startWriting);
    wasActiveGM = game.user.isActiveGM;
  };
  Hooks.once("ready", () => {
    check();
    if (!game.users.activeGM) void attempt(() => desk.finishOwnPlans());
    if (game.user.isGM) warnOfNewerData();
  });
  Hooks.on("userConnected", () => {
    if (game.ready) check();
  });
}
