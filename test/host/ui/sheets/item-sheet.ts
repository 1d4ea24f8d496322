import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Loose, Options } from "../loose.ts";

/** Takes no drops: v13 has none, and the effects that v14 takes are not modelled. */
export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Options = { position: { width: 480 } };

  get item(): Loose {
    return this.document;
  }

  get actor(): Loose {
    return this.document.actor;
  }
}
