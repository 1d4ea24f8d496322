import { messageOf, Problem } from "../../tools/problem.ts";

/** The one world in which each system is tested. A world has one system, so the run takes two. */
export const TEST_WORLDS = { "triumph-and-doom": "triumph-and-doom-test", contract: "triumph-and-doom-contract" };

export function assertTestWorld({ world, system }) {
  if (Object.hasOwn(TEST_WORLDS, system) && TEST_WORLDS[system] === world) return;
  const wanted = Object.entries(TEST_WORLDS).map(([its, id]) => `"${id}" with the system "${its}"`);
  throw new Problem(
    `The world "${world}" (system "${system}") is not for this test, and was left alone. Launch ${wanted.join(", or ")}.`,
  );
}

/** Asks which world is running, without joining it: a GM's joining already writes to a world. */
export async function readStatus(address: URL) {
  const url = new URL("api/status", address);
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(30_000) }).catch((error) => {
    throw new Problem(`Nothing answers at ${address} (${error.cause?.code ?? messageOf(error)}). Start Foundry first.`);
  });
  const onward = response.headers.get("location");
  if (onward)
    throw new Problem(`${url} redirects to ${onward}, and the test does not follow. Give Foundry's own address.`);
  const status = await response.json().catch(() => null);
  if (typeof status?.active !== "boolean") throw new Problem(`${url} does not answer as Foundry does.`);
  if (!status.active) throw new Problem(`Foundry has no world running. Launch "${TEST_WORLDS["triumph-and-doom"]}".`);
  return status;
}
