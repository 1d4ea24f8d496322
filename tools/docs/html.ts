import { Problem } from "../problem.ts";

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: (Tag | string)[];
}

const TOKEN = /<(\/?)(\w+)((?:\s+[\w-]+="[^"]*")*)\s*>|[^<]+|<[^<]*/g;
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;

function attributesOf(written: string): Tag["attributes"] {
  return Object.fromEntries([...written.matchAll(ATTRIBUTE)].map(([, name = "", value = ""]) => [name, value]));
}

/** Reads the plain HTML of our own journals. Unlike a browser it repairs nothing, so a slip is reported. */
export function parseHtml(html: string): Tag {
  const root: Tag = { name: "body", attributes: {}, children: [] };
  const open: Tag[] = [];
  for (const [token, closing, name, attributes = ""] of html.matchAll(TOKEN)) {
    const parent = open.at(-1) ?? root;
    if (!name) {
      if (token.startsWith("<")) throw new Problem(`"${token.slice(0, 40)}" is not a tag.`);
      parent.children.push(token.replace(/[ \n]+/g, " "));
    } else if (closing) {
      if (open.pop()?.name !== name) throw new Problem(`${token} comes inside <${parent.name}>.`);
    } else {
      const tag = { name, attributes: attributesOf(attributes), children: [] };
      parent.children.push(tag);
      open.push(tag);
    }
  }
  if (open[0]) throw new Problem(`<${open[0].name}> is never closed.`);
  return root;
}

/** Every tag inside another, in reading order. */
export function tagsIn({ children }: Tag): Tag[] {
  return children.flatMap((child) => (typeof child === "string" ? [] : [child, ...tagsIn(child)]));
}
