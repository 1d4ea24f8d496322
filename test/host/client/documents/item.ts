import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { image, listed, typed } from "./schema.ts";

export class Item extends ClientDocument {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return {
      ...listed(),
      ...typed("Item"),
      img: image((source) => this.implementation.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}
