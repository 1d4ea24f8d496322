/**
 * The slice of Foundry's Handlebars sheets that ours build on. The types overflow their stack on the mixed classes, and
 * do not admit the mixin's own methods, so the slice is declared here.
 */

import { SYSTEM_ID } from "./system.ts";

export type Context = Record<string, unknown>;
export type Parts = Record<string, { template: string; scrollable?: string[] }>;
export type SheetDocument = Actor.Implementation | Item.Implementation;

export interface Sheet<Doc extends SheetDocument> {
  readonly document: Doc;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  get title(): string;
  render(options?: { force?: boolean; parts?: string[] }): Promise<unknown>;
  _configureRenderParts(options: object): Parts;
  _prepareContext(options: object): Promise<Context>;
  _preparePartContext(part: string, context: Context, options: object): Promise<Context>;
  _preRender(context: Context, options: object): Promise<void>;
  _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  _onFirstRender(context: Context, options: object): Promise<void>;
  _onRender(context: Context, options: object): Promise<void>;
  _onChangeForm(config: object, event: Event): void;
  _preClose(options: object): Promise<void>;
  /** Only an actor's sheet has these three. */
  _canDragDrop(selector: string): boolean;
  _onDragStart(event: DragEvent): Promise<void>;
  _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export interface SheetClass<Doc extends SheetDocument> {
  new (options: { document: Doc }): Sheet<Doc>;
  DEFAULT_OPTIONS: object;
  PARTS: Parts;
  TABS: object;
}

const { api, apps, sheets, ux } = foundry.applications as any;

export const CoreActorSheet: SheetClass<Actor.Implementation> = api.HandlebarsApplicationMixin(sheets.ActorSheetV2);
export const CoreItemSheet: SheetClass<Item.Implementation> = api.HandlebarsApplicationMixin(sheets.ItemSheetV2);

export function registerSheet(documentClass: object, sheet: object, types: string[], label: string): void {
  apps.DocumentSheetConfig.registerSheet(documentClass, SYSTEM_ID, sheet, { types, makeDefault: true, label });
}

/** The types still allow for the old kind of sheet, whose `render` takes other arguments. */
export async function openSheet(
  document: SheetDocument | ActiveEffect.Implementation | JournalEntry.Implementation,
): Promise<void> {
  await (document as any).sheet?.render({ force: true });
}

/** What a sheet needs to know of a field in a data model. */
export interface FieldRules {
  kind: "number" | "flag" | "text";
  label: string;
  nullable: boolean;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  choices?: Record<string, string>;
}

/** Walks the schema itself, because `getField` does not take a position in a list on every version. */
export function fieldRules(document: SheetDocument, path: string): FieldRules | null {
  const [first, ...rest] = path.split(".");
  const root = first === "system" ? (document.system as any).schema : (document as any).schema.fields[first ?? ""];
  const field = rest.reduce((parent, name) => parent?.element ?? parent?.fields?.[name], root);
  if (!field) return null;
  const { NumberField, BooleanField } = foundry.data.fields;
  const { label, nullable, blank, integer, min, max, choices } = field;
  const kind = field instanceof NumberField ? "number" : field instanceof BooleanField ? "flag" : "text";
  return { kind, label, nullable, blank, integer, min, max, choices };
}

/** What is being dragged. Any page may have written it, so nothing in it is taken on trust. */
export function dragData(event: DragEvent): Record<string, unknown> {
  return { ...ux.TextEditor.implementation.getDragEventData(event) };
}
