import { sanitize } from "../../client/sanitize.ts";
import { element, find } from "../dom.ts";
import type { Loose, Options } from "../loose.ts";

declare const game: Loose, foundry: Loose;

const LIFETIME_MS = 5000;

function translate(text: string, { localize, format, escape = true }: Options): string {
  if (!format) return localize ? game.i18n.localize(text) : text;
  const slots = Object.entries(format).map(([key, value]) => [
    key,
    escape ? foundry.utils.escapeHTML(String(value)) : value,
  ]);
  return game.i18n.format(text, Object.fromEntries(slots));
}

export class Notifications {
  #lastId = 0;

  /** The text is HTML, cleaned by the allow-list: a name that holds markup has to be escaped first. */
  notify(given: string | Error, type = "info", options: Options = {}): Options {
    const message = sanitize(translate(given instanceof Error ? given.message : String(given), options));
    const id = ++this.#lastId;
    const text = element("p");
    text.innerHTML = message;
    const note = element("li", { class: `notification ${type}`, "data-id": id }, text);
    note.classList.toggle("permanent", !!options.permanent);
    const remove = (): void => note.remove();
    note.addEventListener("click", remove);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    find("#notifications").prepend(note);
    return { id, type, message, remove };
  }

  info(message: string | Error, options?: Options): Options {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: Options): Options {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: Options): Options {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options): Options {
    return this.notify(message, "error", options);
  }

  remove(notification: Options | number): void {
    const id = typeof notification === "number" ? notification : notification.id;
    document.querySelector(`#notifications [data-id="${id}"]`)?.remove();
  }

  clear(): void {
    find("#notifications").replaceChildren();
  }
}
