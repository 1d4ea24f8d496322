import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startHost } from "./server/start.ts";

const OPENERS = { darwin: "open", win32: "explorer" };

function readArguments() {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30013" },
      foundry: { type: "string", default: "13" },
      empty: { type: "boolean", default: false },
    },
  });
  if (!["13", "14"].includes(values.foundry)) throw new Error("--foundry must be 13 or 14.");
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) throw new Error("--port must be from 0 to 65535.");
  return { port: Number(values.port), generation: Number(values.foundry), empty: values.empty };
}

try {
  const settings = readArguments();
  const dist = process.env.TD_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
  if (!existsSync(`${dist}/system.json`)) throw new Error(`${dist} holds no system. Run "npm run build" first.`);
  const { url } = await startHost({ dist, ...settings });
  console.log(`A test fixture that stands in for Foundry v${settings.generation}. It keeps nothing; Ctrl+C stops it.`);
  console.log(`  ${url}/?user=gm\n  ${url}/?user=player1\nOther users: gm2, player2. Add &lang=ru for Russian.`);
  if (!process.env.CI) {
    spawn(OPENERS[process.platform] ?? "xdg-open", [`${url}/?user=gm`], { stdio: "ignore", detached: true })
      .on("error", () => console.log("Open the first address in a browser."))
      .unref();
  }
} catch (error) {
  console.error(
    error.code === "EADDRINUSE" ? `Port ${error.port} is in use. Choose another with --port.` : error.message,
  );
  process.exitCode = 1;
}
