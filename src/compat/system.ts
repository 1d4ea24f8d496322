export const SYSTEM_ID = "triumph-and-doom";

export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The build emits each icon that the source names this way. */
export function icon(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}
