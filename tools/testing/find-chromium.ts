import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Problem } from "../problem.ts";

/** The headless shell is Chromium without its window, and runs the tests for less CPU. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(name: string, env: NodeJS.ProcessEnv): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(isProgram);
}

export function usualBrowserPaths(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "darwin") {
    return ["Chromium", "Google Chrome", "Microsoft Edge"].map(
      (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
    );
  }
  if (process.platform !== "win32") return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/snap/bin/chromium"];
  const programs = [
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ];
  const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
  return programs.flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])));
}

/** The setting, then PATH, then `usualPaths`. A wrong setting is an error: another browser would hide the mistake. */
export function findChromium(env: NodeJS.ProcessEnv, usualPaths: readonly string[]): string | undefined {
  const setting = env.TD_CHROMIUM;
  if (!setting) return NAMES.map((name) => findOnPath(name, env)).find(Boolean) ?? usualPaths.find(isProgram);
  const chosen = isProgram(setting) ? setting : findOnPath(setting, env);
  if (!chosen) throw new Problem(`TD_CHROMIUM is "${setting}", which is not a program. Correct it or unset it.`);
  return chosen;
}
