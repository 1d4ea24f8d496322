import { ObjectField, SchemaField } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { HTMLField } from "../data/scalar-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { flag, identity, listed, name, number, ownership, stats, text, unchecked } from "./schema.ts";

export class JournalEntry extends ClientDocument {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage"), ...unchecked("categories") };
  }
}

export class JournalEntryPage extends ClientDocument {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...identity(),
      name: name(),
      type: text("text"),
      system: new ObjectField(),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1), ...unchecked("markdown") }),
      sort: number(0),
      ownership: ownership(-1),
      _stats: stats(),
      ...unchecked("image video src category"),
    };
  }
}
