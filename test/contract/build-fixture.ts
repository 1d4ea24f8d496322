import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";

export const ROPE = {
  _id: "rope000000000000",
  name: "Rope",
  type: "thing",
  system: { length: 50 },
  _stats: { coreVersion: "13.347" },
};

/** Writes the fixture system, as Foundry would load it, to a new temporary folder. */
export async function buildFixture(records = [ROPE]) {
  const dist = await mkdtemp(join(tmpdir(), "contract-"));
  await cp(new URL("fixture", import.meta.url), dist, { recursive: true });
  for (const name of ["things", "secrets"]) {
    const pack = new ClassicLevel(join(dist, "packs", name), { valueEncoding: "json" });
    for (const record of records) await pack.put(`!items!${record._id}`, record);
    await pack.close();
  }
  return dist;
}
