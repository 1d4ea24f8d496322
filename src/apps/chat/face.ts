import { template } from "../../compat/system.ts";
import type { CardState } from "../../ledger/card.ts";
import type { CardView, LineView } from "../../ledger/view.ts";
import type { Tone } from "../../rules/common/resolution.ts";
import { bindButton, type Button } from "./button.ts";

/** What the card template draws, for a result and for a request alike. Every string is plain text. */
export interface Face extends Partial<Omit<CardView, "state" | "buttons">> {
  state: CardState | "waiting" | "unreadable";
  title: string;
  buttons: Button[];
}

const TONE_ICONS: Record<Tone, string> = {
  good: "fa-check",
  bad: "fa-xmark",
  triumph: "fa-star",
  crash: "fa-bolt",
  broken: "fa-heart-crack",
  death: "fa-skull",
  morale: "fa-flag",
  omen: "fa-crow",
  doom: "fa-eye",
};

const STATE_ICONS: Partial<Record<Face["state"], string>> = {
  held: "fa-pause",
  waiting: "fa-hourglass-half",
  undone: "fa-rotate-left",
  discarded: "fa-ban",
};

/** The messages whose arithmetic this user has unfolded. Foundry replaces a message's element on every update. */
const unfolded = new Set<string>();

type Render = Handlebars.TemplateDelegate;

let loading: Promise<Render> | null = null;
let loaded: Render | null = null;

export function loadCardTemplate(): void {
  loading = foundry.applications.handlebars.getTemplate(template("chat/card")).then((render) => (loaded = render));
}

function withIcon(line: LineView): LineView & { icon: string | null } {
  return { ...line, icon: line.tone && TONE_ICONS[line.tone] };
}

function contextOf(face: Face, id: string): object {
  const icon = STATE_ICONS[face.state];
  return {
    ...face,
    outcome: face.outcome && withIcon(face.outcome),
    events: face.events?.map(withIcon),
    notice: icon && { icon, text: `TD.Chat.State.${face.state}` },
    unfolded: unfolded.has(id),
  };
}

/** Runs at once, so that the log can measure the card, unless the template is still on its way to a new page. */
export function withCardTemplate(job: (render: Render) => void): void {
  if (loaded) job(loaded);
  else void loading?.then(job);
}

export function paint(content: HTMLElement, id: string, face: Face, render: Render): void {
  content.innerHTML = render(contextOf(face, id));

  const details = content.querySelector("details");
  details?.addEventListener("toggle", () => (details.open ? unfolded.add(id) : unfolded.delete(id)));
  const elements = content.querySelectorAll<HTMLElement>("[data-card-button]");
  face.buttons.forEach((button, index) => {
    const element = elements[index];
    if (element) bindButton(element, id, button);
  });
}
