import { template } from "../../compat/system.ts";
import type { CardState } from "../../ledger/card.ts";
import type { CardView, LineView } from "../../ledger/view.ts";
import { bindButton, type Button } from "./button.ts";
import { TONE_ICONS } from "./icons.ts";
import type { Purse } from "./omens.ts";
import type { Asked } from "./roll-call.ts";

/** What the card template draws, for a result and for a request alike. Every string is plain text. */
export interface Face extends Partial<Omit<CardView, "state" | "buttons">> {
  state: CardState | "waiting" | "unreadable";
  title: string;
  /** The icon for a card with no d20. */
  emblem?: string;
  /** What a GLOG d20 had to be at or under, or `?` for someone who may not know. */
  atMost?: string | null;
  asked?: Asked[];
  purses?: Purse[];
  buttons: Button[];
}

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
  const { events = [], texts = [], magicDice = [] } = face;
  const icon = STATE_ICONS[face.state];
  const dooms = texts.filter(({ tone }) => tone === "doom");
  return {
    ...face,
    outcome: face.outcome && withIcon(face.outcome),
    // A Doom's words belong under its name, ahead of what it does.
    events: events.map((event) => ({ ...withIcon(event), words: event.tone === "doom" ? dooms.splice(0) : [] })),
    texts: texts.filter(({ tone }) => tone !== "doom"),
    magicSum: magicDice.reduce((sum, { result }) => sum + result, 0),
    notice: icon && { icon, text: `TD.Chat.State.${face.state}` },
    unfolded: unfolded.has(id),
  };
}

/** Runs at once, so that the log can measure the card, unless the template is still on its way to a new page. */
export function withCardTemplate(job: (render: Render) => void): void {
  if (loaded) job(loaded);
  else void loading?.then(job);
}

/** In the order in which the template draws them. */
function buttonsOn({ asked = [], purses = [], buttons }: Face): Button[] {
  const omens = purses.flatMap(({ uses, rerolls }) => [...uses, ...rerolls]);
  return [...asked.flatMap(({ button }) => button ?? []), ...omens, ...buttons];
}

export function paint(content: HTMLElement, id: string, face: Face, render: Render): void {
  content.innerHTML = render(contextOf(face, id));

  const details = content.querySelector<HTMLDetailsElement>(".td-details");
  details?.addEventListener("toggle", () => (details.open ? unfolded.add(id) : unfolded.delete(id)));
  const elements = content.querySelectorAll<HTMLElement>("[data-card-button]");
  buttonsOn(face).forEach((button, index) => {
    const element = elements[index];
    if (element) bindButton(element, id, button);
  });
}
