import { Problem } from "../../tools/problem.ts";

/** The URL parser has already turned every other spelling of these addresses into one of the three. */
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The address of a Foundry on this computer, ending in a slash. It connects to nothing. */
export function loopbackAddress(typed: string) {
  const url = URL.parse(/^\s*\w+:\/\//.test(typed) ? typed : `http://${typed.trim()}`);
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
    throw new Problem(`"${typed}" is not a plain web address, such as http://localhost:30000.`);
  }
  if (!LOOPBACK.test(url.hostname)) {
    throw new Problem(`${url.hostname} is not a loopback address. The test takes only localhost, 127.x.x.x and [::1].`);
  }
  // A pasted address names one of Foundry's pages; what stands before it is Foundry's route prefix.
  const prefix = url.pathname.replace(/\/(join|game|setup)\/?$/, "").replace(/\/*$/, "/");
  return new URL(url.origin + prefix);
}

/** Chromium's switches that leave it no other host to reach. Playwright's own routing does not see redirects. */
export function confinedTo({ hostname }: URL) {
  return ["--no-proxy-server", `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${hostname.replace(/[[\]]/g, "")}`];
}
