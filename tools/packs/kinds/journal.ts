import { z } from "zod";
import { SYSTEM_ID } from "../../project.ts";
import { html, key, text } from "../fields.ts";
import type { Kind } from "./kind.ts";

const HTML_FORMAT = 1;
const INHERITED = -1;
/** Foundry's own spacing, which leaves room to drag a page between two others. */
const SORT_STEP = 100_000;

const schema = z.strictObject({
  pages: z.array(z.strictObject({ key, name: text, level: z.int().min(1).max(3).default(1), text: html })).min(1),
});

export const journal: Kind<z.infer<typeof schema>> = {
  collection: "journal",
  hasImage: false,
  schema,
  pageKeys: ({ pages }) => pages.map((page) => page.key),
  build: ({ pages }, context) => ({
    categories: [],
    pages: pages.map((page, index) => ({
      ...context.embed("pages", page.key),
      name: page.name,
      type: "text",
      title: { show: true, level: page.level },
      // The class travels with the text, so a page keeps its look when a GM imports or copies it.
      text: { format: HTML_FORMAT, content: `<div class="${SYSTEM_ID} td-journal">${page.text}</div>` },
      sort: (index + 1) * SORT_STEP,
      ownership: { default: INHERITED },
    })),
  }),
};
