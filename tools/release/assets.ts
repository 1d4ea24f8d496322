import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { strToU8, zipSync } from "fflate";
import { filesUnder, readJson } from "../files.ts";
import { type Addresses, ZIP } from "./addresses.ts";

/** Writes the manifest and the zip of a built system to `out`, and returns their paths. */
export function writeAssets(built: string, out: string, addresses: Addresses): string[] {
  const manifest = strToU8(
    JSON.stringify({ ...(readJson(join(built, "system.json")) as object), ...addresses }, null, 2),
  );
  const files = filesUnder(built).map(
    (file) => [relative(built, file).replaceAll(sep, "/"), readFileSync(file)] as const,
  );
  // The copy in the zip is the one that gets installed, so it too has to say where updates are.
  const zip = zipSync({ ...Object.fromEntries(files), "system.json": manifest }, { level: 9 });
  mkdirSync(out, { recursive: true });
  return Object.entries({ "system.json": manifest, [ZIP]: zip }).map(([name, content]) => {
    writeFileSync(join(out, name), content);
    return join(out, name);
  });
}
