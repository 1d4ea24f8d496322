import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { writeFile } from "../files.ts";
import { failOn } from "../problem.ts";
import { SYSTEM_ID } from "../project.ts";
import type { PackRecord } from "./assemble.ts";

async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), `${SYSTEM_ID}-pack-`));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function readPack(pack: string): Promise<PackRecord[]> {
  const records: PackRecord[] = [];
  const transformEntry = (record: PackRecord): false => {
    records.push(record);
    return false;
  };
  await inScratchFolder((folder) => extractPack(pack, folder, { transformEntry }));
  return records;
}

/** The CLI skips what it does not understand without a word, so the pack is read back and compared. */
export async function writePack(records: PackRecord[], pack: string): Promise<void> {
  await inScratchFolder(async (folder) => {
    for (const [index, record] of records.entries()) writeFile(join(folder, `${index}.json`), JSON.stringify(record));
    await compilePack(folder, pack);
  });
  const stored = new Map((await readPack(pack)).map((record) => [record._key, record]));
  const lost = records.filter((record) => !isDeepStrictEqual(stored.get(record._key), record));
  failOn(
    lost.map((record) => String(record.name)),
    `These did not come back from ${pack} as they were written:`,
  );
}
