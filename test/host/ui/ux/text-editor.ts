import { fail } from "../../client/faults.ts";
import { element, icon, parse } from "../dom.ts";
import type { Loose, Options } from "../loose.ts";
import { getDragEventData } from "./drag-drop.ts";

declare const CONFIG: Loose, Roll: Loose, fromUuid: Loose;

type Enricher = (match: RegExpExecArray) => Promise<Node | null>;

const LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?\]*)\]\](?:\{([^}]+)\})?/gi;
const ROLL_COMMANDS = ["/r", "/roll"];

async function replaceText(root: HTMLElement, pattern: RegExp, enricher: Enricher): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    // Last match first, so that splitting the node leaves the earlier offsets true.
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match);
      if (!replacement) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function contentLink([, uuid, text]: RegExpExecArray, relative: Loose): Promise<HTMLElement> {
  const linked = await Promise.resolve()
    .then(() => fromUuid(uuid, { relative }))
    .catch(() => null);
  if (!linked)
    return element("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), text ?? uuid ?? "");
  const data = { "data-link": true, "data-uuid": linked.uuid, "data-id": linked.id, "data-type": linked.documentName };
  return element(
    "a",
    { class: "content-link", draggable: "true", ...data },
    icon("fa-solid fa-link"),
    text ?? linked.name,
  );
}

async function inlineRoll([, command, body = "", text]: RegExpExecArray, rollData: Loose): Promise<HTMLElement | null> {
  const [written = "", flavor] = body.split("#").map((piece) => piece.trim());
  const data = typeof rollData === "function" ? rollData() : rollData;
  const die = icon("fa-solid fa-dice-d20");
  if (!Roll.validate(written) || (command && !ROLL_COMMANDS.includes(command.trim()))) return null;
  const roll = new Roll(written, data ?? {});
  if (command) {
    const attributes = { class: "inline-roll roll", "data-formula": roll.formula, "data-flavor": flavor ?? text };
    return element("a", attributes, die, text ?? roll.formula);
  }
  await roll.evaluate({ allowInteractive: false });
  const result = text ? `${text}: ${roll.total}` : String(roll.total);
  return element("a", { class: "inline-roll inline-result", "data-tooltip-text": roll.formula }, die, result);
}

async function custom({ id, enricher, onRender }: Options, match: RegExpExecArray, options: Options): Promise<Loose> {
  if (onRender && !id) throw new Error("An enricher with onRender needs an id.");
  const result = await enricher(match, options);
  return result && onRender ? element("enriched-content", { enricher: id }, result) : result;
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  static async enrichHTML(html: string | null | undefined, options: Options = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, rollData, relativeTo } = options;
    const root = parse(html ?? "");
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of secrets ? root.querySelectorAll("section.secret") : []) {
      const block = secret.ownerDocument.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    if (documents) await replaceText(root, LINK, (match) => contentLink(match, relativeTo));
    if (rolls) await replaceText(root, INLINE_ROLL, (match) => inlineRoll(match, rollData));
    for (const config of options.custom === false ? [] : CONFIG.TextEditor.enrichers) {
      await replaceText(root, config.pattern, (match) => custom(config, match, options)).catch(fail);
    }
    return root.innerHTML;
  }
}
