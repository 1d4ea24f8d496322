import { attempt } from "../../engine/text.ts";
import { drawWelcome, markRuleset } from "./card.ts";
import { greet, isWelcome, registerWelcomed } from "./greet.ts";

function draw(message: ChatMessage.Implementation, element: HTMLElement): void {
  if (!isWelcome(message) || !game.user.isGM) return;
  const content = element.querySelector<HTMLElement>(".message-content");
  if (content) void attempt(() => drawWelcome(content, message.id ?? ""));
}

export function registerWelcome(): void {
  registerWelcomed();
  // A GM's tab takes the writer's lease, a flag of its user, as soon as it is ready.
  Hooks.on("updateUser", () => void attempt(greet));
  Hooks.on("renderChatMessageHTML", draw);
  for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, () => markRuleset(document));
}
