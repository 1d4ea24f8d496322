import { type Computer, usualDataPaths } from "./data-path.ts";

export function installedMessage(target: string, dataPath: string, foundryWasThere: boolean): string {
  const start = foundryWasThere
    ? "Start Foundry, or restart it if it is running."
    : `That folder held no Foundry data, so start Foundry with --dataPath="${dataPath}".`;
  return [
    `Installed Triumph & Doom in ${target}`,
    "Next:",
    `  1. ${start}`,
    "  2. Create a world with Triumph & Doom as its game system, and launch it.",
    '  3. In the Actors tab, click "New character".',
  ].join("\n");
}

export function noFoundryMessage(built: string, computer: Computer, command = "npm start --"): string {
  return [
    `Found no Foundry data folder. Looked in: ${usualDataPaths(computer).join(", ")}`,
    `The built system is in ${built}`,
    `To install it, run: ${command} --data-path DIR`,
  ].join("\n");
}
