import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Loose, Options } from "../loose.ts";
import { ActiveEffectConfig, JournalEntrySheet, RollTableSheet } from "./readers.ts";

const registered: Options[] = [];
const readers: Options = {
  ActiveEffect: ActiveEffectConfig,
  JournalEntry: JournalEntrySheet,
  RollTable: RollTableSheet,
};

export const DocumentSheetConfig = {
  registerSheet(documentClass: Loose, scope: string, sheet: Loose, { types, makeDefault = false }: Options = {}): void {
    if (!(sheet.prototype instanceof DocumentSheetV2)) throw new Error(`${sheet.name} is not a DocumentSheetV2.`);
    registered.push({ documentName: documentClass.documentName, scope, sheet, types, makeDefault });
  },
};

export function sheetClassFor(document: Loose): Loose {
  const { documentName } = document;
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(document.type)),
  );
  const sheet = (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.sheet ?? readers[documentName];
  if (!sheet && ["Actor", "Item"].includes(documentName)) {
    throw new Error(`No sheet is registered for the ${documentName} type "${document.type}".`);
  }
  return sheet ?? null;
}
