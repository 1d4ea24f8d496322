import { ArrayField } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { DocumentUUIDField, HTMLField, StringField } from "../data/scalar-fields.ts";
import { utils } from "../utils.ts";
import { fromUuid } from "../uuid.ts";
import { ClientDocument } from "./client-document.ts";
import { MODE_OPTION, modeIn } from "./message-modes.ts";
import { flag, identity, image, listed, number, refuse, stats, text } from "./schema.ts";

const MOST_ATTEMPTS = 1000;

export class TableResult extends ClientDocument {
  static documentName = "TableResult";

  static defineSchema() {
    return {
      ...identity(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2, validate: ([low, high]) => low <= high }),
      drawn: flag(),
      _stats: stats(),
    };
  }

  async getHTML() {
    const title = this.documentUuid ? `@UUID[${this.documentUuid}]{${this.name}}` : this.name;
    return foundry.applications.ux.TextEditor.implementation.enrichHTML(
      `${utils.escapeHTML(title)} ${this.description}`,
    );
  }
}

refuse(TableResult.prototype, ["text", "documentCollection", "documentId", "getChatText"]);

export class RollTable extends ClientDocument {
  static documentName = "RollTable";

  static defineSchema() {
    return {
      ...listed(),
      img: image("icons/svg/d20-black.svg"),
      description: new HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  async roll({ roll = undefined, recursive = true, _depth = 0 } = {}) {
    if (!this.formula) throw new Error(`The table "${this.name}" has no formula`);
    if (_depth > 5) throw new Error(`Maximum recursion depth exceeded when drawing from "${this.name}"`);
    let rolled = roll ?? Roll.create(this.formula);
    let results = [];
    for (let attempt = 0; attempt < MOST_ATTEMPTS && !results.length; attempt++) {
      rolled = await rolled.reroll({ allowInteractive: false });
      results = this.getResultsForRoll(rolled.total);
    }
    const found = [];
    for (const result of results) {
      const inner =
        recursive && /(^|\.)RollTable\.\w+$/.test(result.documentUuid) && (await fromUuid(result.documentUuid));
      found.push(...(inner ? (await inner.roll({ _depth: _depth + 1 })).results : [result]));
    }
    return { roll: rolled, results: found };
  }

  async draw({ roll, recursive = true, results = [], displayChat = true, ...options } = {}) {
    const drawn = results.length ? { roll, results } : await this.roll({ roll, recursive });
    if (!this.replacement && !this.pack) {
      const own = drawn.results.filter((result) => result.parent === this);
      await this.updateEmbeddedDocuments(
        "TableResult",
        own.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat && drawn.results.length) {
      const messageOptions = { [MODE_OPTION]: modeIn(options) ?? game.settings.get("core", MODE_OPTION) };
      await this.toMessage(drawn.results, { roll: drawn.roll, messageOptions });
    }
    return drawn;
  }

  /** The flag holds the table's bare id, for a pack's table too, and its key is dotted. */
  async toMessage(results, { roll = undefined, messageData = {}, messageOptions = {} } = {}) {
    const rows = await Promise.all(results.map(async (result) => `<li>${await result.getHTML()}</li>`));
    const data = {
      flavor: utils.escapeHTML(this.name),
      content: `<div class="table-draw" data-table-id="${this.id}"><ul class="table-results">${rows.join("")}</ul></div>`,
      flags: { "core.RollTable": this.id },
    };
    const merged = utils.mergeObject(utils.expandObject(data), messageData);
    return ChatMessage.create({ rolls: roll ? [roll] : [], ...merged }, messageOptions);
  }
}
