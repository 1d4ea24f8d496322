import type { Ruleset } from "./options.ts";
import type { World } from "./world.ts";

/** An action follows its character's type. Creatures among themselves follow their fight, else the world's setting. */
export function rulesetOf(world: World, involved: readonly (string | undefined)[]): Ruleset {
  const types = involved.map((uuid) => world.actors.find((actor) => actor.uuid === uuid)?.type);
  return (
    types.find((type) => type === "borg" || type === "glog") ?? world.combat?.system.ruleset ?? world.options.ruleset
  );
}
