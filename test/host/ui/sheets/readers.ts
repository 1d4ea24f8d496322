import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import type { Loose, Options } from "../loose.ts";
import { TextEditor } from "../ux/text-editor.ts";

declare const game: Loose;

const OBSERVER = 2;

/** A read-only list of headed passages, which is all that the host shows of journals and tables. */
class Reader extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Options = {
    viewPermission: OBSERVER,
    position: { width: 640, height: 600 },
    window: { resizable: true },
  };

  static PARTS = { body: { template: "templates/reader.hbs", scrollable: [""] } };
}

function enrich(html: string | undefined, relativeTo: Loose): Promise<string> {
  return TextEditor.enrichHTML(html ?? "", { secrets: relativeTo.isOwner, relativeTo });
}

export class JournalEntrySheet extends Reader {
  static override DEFAULT_OPTIONS: Options = { classes: ["journal-sheet", "journal-entry"] };

  override async _prepareContext(): Promise<Options> {
    const visible = [...this.options.document.pages].filter((page) => page.testUserPermission(game.user, OBSERVER));
    const pages = visible
      .sort((a, b) => a.sort - b.sort)
      .map(async (page) => ({ id: page.id, name: page.name, html: await enrich(page.text.content, page) }));
    return { pages: await Promise.all(pages) };
  }
}

export class RollTableSheet extends Reader {
  static override DEFAULT_OPTIONS: Options = { classes: ["roll-table-sheet"] };

  override async _prepareContext(): Promise<Options> {
    const table = this.options.document;
    const results = [...table.results]
      .sort((a, b) => a.range[0] - b.range[0])
      .map(async ({ range, name, documentUuid, description }) => ({
        range: [...new Set(range)].join("–"),
        name: documentUuid ? "" : name,
        html: await enrich(`${documentUuid ? `@UUID[${documentUuid}]` : ""} ${description ?? ""}`, table),
      }));
    return { formula: table.formula, results: await Promise.all(results) };
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    if (target.dataset.action === "drawResult") void this.options.document.draw();
  }

  _toggleDisabled(): void {
    // Drawing changes nothing, so its button stays live in a locked pack.
  }
}

/** Core edits an effect here. The host only names it. */
export class ActiveEffectConfig extends Reader {
  static override DEFAULT_OPTIONS: Options = { classes: ["active-effect-config"], position: { height: "auto" } };

  override async _prepareContext(): Promise<Options> {
    const { id, name } = this.options.document;
    return { pages: [{ id, name, html: "" }] };
  }
}
