import { parseArgs } from "node:util";
import { buildSystem } from "../build/system.ts";
import { findDataPath, holdsFoundryData, thisComputer } from "../install/data-path.ts";
import { install } from "../install/install.ts";
import { installedMessage, noFoundryMessage } from "../install/messages.ts";
import { DIST, PREVIEW } from "../project.ts";
import { runHere } from "../run-here.ts";

const { values } = parseArgs({ options: { "data-path": { type: "string" }, port: { type: "string" } } });
// Typed without the "--" before it, --data-path=DIR is taken by npm, which hands it on in the environment.
const dataPath = findDataPath(values["data-path"] ?? process.env.npm_config_data_path);

console.log("Building the system…");
await buildSystem(DIST);

if (dataPath) {
  const foundryWasThere = holdsFoundryData(dataPath);
  console.log(installedMessage(await install(DIST, dataPath), dataPath, foundryWasThere));
} else {
  console.log(`${noFoundryMessage(DIST, thisComputer())}\nStarting the preview instead…`);
  await runHere(PREVIEW, values.port ? ["--port", values.port] : []);
}
