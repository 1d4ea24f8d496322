import { StringField } from "../data/scalar-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { author, image, listed, text } from "./schema.ts";

const AsyncFunction = async function () {}.constructor;

export class Macro extends ClientDocument {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor() {
    return this._source.author === game.userId;
  }
  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope = {}) {
    if (!this.canExecute) throw new Error(`You do not have permission to use the macro "${this.name}"`);
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = canvas.tokens?.get(speaker.token) ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}
