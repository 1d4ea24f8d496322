import { WORLD } from "../../common/kinds.ts";
import { StringField } from "../data/scalar-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { identity, link, name, number, stats, text, unchecked } from "./schema.ts";

export class Folder extends ClientDocument {
  static documentName = "Folder";

  static defineSchema() {
    return {
      ...identity(),
      name: name(),
      type: new StringField({ required: true, choices: Object.keys(WORLD) }),
      description: text(),
      folder: link("Folder"),
      sorting: text("a"),
      sort: number(0),
      _stats: stats(),
      ...unchecked("color"),
    };
  }

  get contents() {
    if (this.pack) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game[WORLD[this.type]].filter(({ folder }) => folder === this);
  }

  getSubfolders(recursive = false) {
    const children = (this.compendium ?? game).folders.filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
