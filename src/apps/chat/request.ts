import { t } from "../../compat/i18n.ts";
import { visibleName } from "../../engine/actors.ts";
import type { Request } from "../../engine/requests.ts";
import type { Command } from "../../ledger/command.ts";
import type { LineView } from "../../ledger/view.ts";
import { Refusal } from "../../rules/common/refusal.ts";
import { commandButton, type Button } from "./button.ts";
import type { Face } from "./face.ts";

/** Nearly every request is answered and deleted well within this. */
const USUAL_WAIT_MS = 1500;

export function hideAtFirst(element: HTMLElement): void {
  element.classList.add("td-unseen");
  setTimeout(() => element.classList.remove("td-unseen"), USUAL_WAIT_MS);
}

function commandIn(request: Request): Command | null {
  try {
    return request.system.readCommand();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function buttonsOf(request: Request, readable: boolean): Button[] {
  if (!request.system.waiting) return [];
  if (!game.user.isGM) return request.isAuthor ? [commandButton("withdraw", () => request.discard())] : [];
  const discard = commandButton("discard", () => request.discard());
  return readable ? [commandButton("apply", () => request.apply()), discard] : [discard];
}

function maySeeDice({ system: { mode }, isAuthor }: Request): boolean {
  return game.user.isGM || mode === "public" || (isAuthor && mode !== "blind");
}

function party(role: "Actor" | "Target" | "Attacker", uuid: string | undefined): LineView[] {
  return uuid ? [{ text: t(`TD.Chat.${role}`, { name: visibleName(uuid) }), tone: null, secret: false }] : [];
}

function titleOf(kind: string): string {
  const key = `TD.Chat.Asked.${kind}`;
  return t(game.i18n.has(key) ? key : "TD.Chat.Asked.other");
}

export function requestFace(request: Request): Face {
  const command = commandIn(request);
  const buttons = buttonsOf(request, command !== null);
  if (!command) return { state: "unreadable", title: t("TD.Chat.Unreadable"), buttons };
  if (command.type !== "act") {
    const events = party("Target", command.type === "aim" ? command.other : undefined);
    return { state: "waiting", title: titleOf(command.type), events, buttons };
  }
  const { kind, actor, other } = command.action;
  const d20 = command.throws.find(({ name }) => name === "test")?.results[0] ?? null;
  return {
    state: "waiting",
    title: titleOf(kind),
    d20: maySeeDice(request) ? d20 : null,
    events: [...party("Actor", actor), ...party(kind === "defend" ? "Attacker" : "Target", other)],
    buttons,
  };
}
