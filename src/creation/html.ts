const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: " " };

/** Someone's own text for a place that takes HTML and enriches it. A word joiner keeps `[[` and `@UUID[` inert. */
export function escaped(text: string): string {
  return text.replace(/[&<>"|]/g, (sign) => `&#${String(sign.charCodeAt(0))};`).replace(/[[@]/g, "$&\u2060");
}

export function paragraphs(text: string): string {
  const lines = text.split(/\n+/).filter((each) => each.trim());
  return lines.map((each) => `<p>${escaped(each.trim())}</p>`).join("");
}

/** The words of a piece of HTML, with a link's label in place of the link. */
export function wordsOf(html: string): string {
  return html
    .replace(/<\/(p|li|div|h\d)>|<br\s*\/?>/gi, " ")
    .replace(/<[^>]*>/g, "")
    .replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replace(/&(#?\w+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(/\s+/g, " ")
    .trim();
}
