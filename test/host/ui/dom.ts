type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. String children stay text, and false or nullish attributes are left out. */
export function element(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): HTMLElement {
  const result = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    result.setAttribute(name, value === true ? "" : String(value));
  }
  result.append(...children);
  return result;
}

export function icon(classes: string): HTMLElement {
  return element("i", { class: classes, inert: true });
}

export function parse(html: string): HTMLElement {
  const holder = element("div");
  holder.innerHTML = html;
  return holder;
}

export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

export function find(selector: string, root: ParentNode = document): HTMLElement {
  const found = root.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`No element matches "${selector}".`);
  return found;
}

/** The `data-*` value on the nearest element that has one, as rows carry the ids for their controls. */
export function rowData(target: EventTarget | null, name: string): string {
  return closest(target, `[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}
