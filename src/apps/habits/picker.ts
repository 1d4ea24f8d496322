import { DIALOG_CLASSES, dialogContent } from "../dialogs.ts";

export interface Choice<Value> {
  label: string;
  value: Value;
}

/** A question that one click answers. Gives `null` when it is dismissed. */
export async function pick<Value>(title: string, question: string, choices: Choice<Value>[]): Promise<Value | null> {
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    classes: [...DIALOG_CLASSES, "td-picker"],
    window: { title },
    position: { width: 380 },
    content: await dialogContent("dialog/confirm", { lines: [question] }),
    buttons: choices.map((_choice, index) => ({ action: `choice${index}`, label: "…", default: index === 0 })),
    // Foundry translates a button's label, and these are people's own words.
    render(_event, dialog) {
      for (const [index, { label }] of choices.entries()) {
        dialog.element.querySelector(`[data-action="choice${index}"]`)?.replaceChildren(label);
      }
    },
  });
  return choices.find((_choice, index) => answer === `choice${index}`)?.value ?? null;
}
