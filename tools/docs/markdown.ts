import { Problem } from "../problem.ts";
import { type Tag, tagsIn } from "./html.ts";

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "\\<", "&gt;": "\\>" };

function inline(node: Tag | string): string {
  if (typeof node === "string") {
    return node.replace(/[*_|]/g, "\\$&").replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
  }
  if (node.name === "strong") return `**${wordsOf(node)}**`;
  if (node.name === "em") return `_${wordsOf(node)}_`;
  if (node.name === "span") return wordsOf(node);
  throw new Problem(`<${node.name}> has no Markdown inside a line.`);
}

function wordsOf({ children }: Tag): string {
  return children.map(inline).join("").trim();
}

function partsOf({ name, children }: Tag): Tag[] {
  const stray = children.find((child) => typeof child === "string" && child.trim());
  if (typeof stray === "string") throw new Problem(`"${stray.trim()}" needs a tag of its own inside <${name}>.`);
  return children.filter((child) => typeof child !== "string");
}

function list(tag: Tag, marker: string): string {
  return partsOf(tag)
    .map((item) => `${marker} ${wordsOf(item)}`)
    .join("\n");
}

function table(tag: Tag): string {
  const [head = [], ...body] = tagsIn(tag)
    .filter(({ name }) => name === "tr")
    .map((row) => partsOf(row).map(wordsOf));
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function block(tag: Tag): string {
  switch (tag.name) {
    // The document's title and the page's name take the two levels above.
    case "h2":
      return `### ${wordsOf(tag)}`;
    case "p":
      return wordsOf(tag);
    case "ul":
      return list(tag, "-");
    case "ol":
      return list(tag, "1.");
    case "table":
      return table(tag);
    case "aside":
    case "blockquote":
      return markdownOf(tag).replace(/^/gm, "> ");
    default:
      throw new Problem(`<${tag.name}> has no Markdown as a block.`);
  }
}

/** The contents of a tag as Markdown. What it cannot express is refused, never dropped. */
export function markdownOf(tag: Tag): string {
  return partsOf(tag).map(block).join("\n\n");
}
