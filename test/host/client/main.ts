import { seedSampleWorld } from "../sample/world.ts";
import { installApplications, renderInterface } from "../ui/install.ts";
import { connect, isQuiet, startListening } from "./connection.ts";
import { physicalDice } from "./dice/roll.ts";
import { fail } from "./faults.ts";
import { viewScene } from "./game/canvas.ts";
import { loadWorld } from "./game/game.ts";
import { loadSettings } from "./game/settings.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { preparePrimitives } from "./primitives.ts";

const systemPath = (path: string) => `/systems/${game.system.id}/${path}`;

function loadStyles() {
  const rules = game.system.styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "${systemPath(src)}"${layer === null ? "" : ` layer(${layer})`};`;
  });
  if (!rules.length) return undefined;
  const element = Object.assign(document.createElement("style"), { textContent: rules.join("\n") });
  // A missing file is reported by the server.
  return new Promise((resolve) => document.head.append(Object.assign(element, { onload: resolve, onerror: resolve })));
}

async function start() {
  const query = new URLSearchParams(location.search);
  const language = query.get("lang") ?? "en";
  const welcome = await connect(query.get("user") ?? "gm");
  installGlobals(welcome, language);
  loadSettings(welcome.settings, language);
  foundry.applications = installApplications();
  const styles = loadStyles();
  for (const path of game.system.esmodules) await import(systemPath(path));

  Hooks.callAll("init");
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  await styles;
  await renderInterface();
  viewScene(game.scenes.active ?? null);
  startListening();
  game.ready = true;
  Hooks.callAll("ready");

  if (!welcome.seedsSample) return;
  // The system must be running to make characters, yet whoever waits for `game.ready` must find the world full.
  game.ready = false;
  await seedSampleWorld().catch(fail);
  game.ready = true;
}

preparePrimitives();
// For the harness alone. Until the server answers, `game` is only something to poll.
Object.assign(globalThis, { testHost: { isQuiet, physicalDice, stopped: null }, game: { ready: false } });
start().catch((error) => {
  fail(error);
  testHost.stopped = error.message;
  document.body.textContent = `The test host could not start: ${error.message}`;
});
