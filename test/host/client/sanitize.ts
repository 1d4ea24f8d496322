import DOMPurify from "dompurify";
import { ALLOWED_HTML_ATTRIBUTES, ALLOWED_HTML_TAGS } from "./allowed-html.ts";

DOMPurify.addHook("uponSanitizeAttribute", (element, attribute) => {
  const allowed = [...ALLOWED_HTML_ATTRIBUTES["*"], ...(ALLOWED_HTML_ATTRIBUTES[element.localName] ?? [])];
  attribute.keepAttr = allowed.includes(attribute.attrName.replace(/^(data|aria)-.+/, "$1-*"));
});

/** Keeps only what Foundry's allow-list keeps. */
export function sanitize(html: string): string {
  return DOMPurify.sanitize(html, {
    ALLOWED_TAGS: ALLOWED_HTML_TAGS,
    ALLOWED_ATTR: Object.values(ALLOWED_HTML_ATTRIBUTES).flat(),
    // Foundry keeps `name="name"`, which DOMPurify would drop because it shadows a property of the form.
    SANITIZE_DOM: false,
  });
}
