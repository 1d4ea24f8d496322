import { Problem } from "../problem.ts";
import { SYSTEM_ID } from "../project.ts";

export const ZIP = `${SYSTEM_ID}.zip`;

/** Where Foundry looks for updates, and where it gets this version. The names are the manifest's. */
export interface Addresses {
  manifest: string;
  download: string;
}

function webAddress(option: string, typed: string): URL {
  const url = URL.parse(typed.trim());
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Problem(`${option} must be an address that starts with https:// or http://, and "${typed}" is not.`);
  }
  if (url.username || url.password) throw new Problem(`${option} holds a login, which the manifest would publish.`);
  return url;
}

export function addressesOf(baseUrl: string | undefined, manifestUrl?: string): Addresses {
  if (!baseUrl) throw new Problem("Say where the files will be served: npm run package -- --base-url URL");
  const base = webAddress("--base-url", baseUrl);
  if (base.search || base.hash || /\.(json|zip)$/i.test(base.pathname)) {
    throw new Problem(`--base-url must name the folder that will hold the two files, and "${baseUrl}" does not.`);
  }
  base.pathname = base.pathname.replace(/\/*$/, "/");
  const manifest = manifestUrl ? webAddress("--manifest-url", manifestUrl) : new URL("system.json", base);
  return { manifest: manifest.href, download: new URL(ZIP, base).href };
}
