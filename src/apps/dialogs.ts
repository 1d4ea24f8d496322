import { t } from "../compat/i18n.ts";
import { SYSTEM_ID, template } from "../compat/system.ts";

export const DIALOG_CLASSES = [SYSTEM_ID, "td-dialog"];

/** Foundry strips attributes from content given as a string, and leaves an element alone. Handlebars does the escaping. */
export async function dialogContent(name: string, data: Record<string, unknown>): Promise<HTMLDivElement> {
  const content = document.createElement("div");
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template(name), data);
  return content;
}

/** `lines` are plain text. */
export async function confirmDeletion(...lines: string[]): Promise<boolean> {
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    classes: DIALOG_CLASSES,
    window: { title: t("TD.Dialog.Delete") },
    content: await dialogContent("dialog/confirm", { lines }),
    yes: { label: t("TD.Dialog.Delete"), icon: "fa-solid fa-trash" },
    no: { label: t("TD.Dialog.Keep") },
  });
  return answer === true;
}
