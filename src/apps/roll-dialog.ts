import { t } from "../compat/i18n.ts";
import { visibleOdds } from "../engine/odds.ts";
import { actionOf, type Wish } from "../engine/perform.ts";
import { say } from "../engine/text.ts";
import { NAMED_DRS } from "../rules/borg/test.ts";
import { parseFormula } from "../rules/common/formula.ts";
import { Refusal } from "../rules/common/refusal.ts";
import { DIALOG_CLASSES, dialogContent } from "./dialogs.ts";
import { typedNumber } from "./typed-number.ts";

export interface RollChoices {
  dr?: number;
  modifier?: number;
  damage?: string;
}

export type Wisher = (choices: RollChoices) => Wish;

/** `null` when the roll has no chance that this user may know. */
export function chanceText(wish: () => Wish): string | null {
  const odds = visibleOdds(wish);
  return odds && t("TD.Dialog.Chance", { percent: Math.round(odds.chance * 100) });
}

function inputOf(root: HTMLElement, name: keyof RollChoices): HTMLInputElement | null {
  return root.querySelector<HTMLInputElement>(`input[name="${name}"]`);
}

/** A blank field stays unsaid, so that a creature's own DR applies and remains a secret. */
function readChoices(root: HTMLElement): RollChoices {
  const choices: RollChoices = {};
  for (const name of ["dr", "modifier"] as const) {
    const typed = inputOf(root, name)?.value.trim();
    if (!typed) continue;
    const number = typedNumber(typed);
    if (number === null) throw new Refusal("TD.Entry.NotNumber", { value: typed, field: t(`TD.Dialog.${name}`) });
    choices[name] = number;
  }
  const damage = inputOf(root, "damage")?.value.trim();
  return damage ? { ...choices, damage: parseFormula(damage).text } : choices;
}

function forecast(root: HTMLElement, wish: Wisher): { text: string; refused: boolean } {
  try {
    const wished = wish(readChoices(root));
    actionOf(wished);
    return { text: chanceText(() => wished) ?? t("TD.Dialog.ChanceUnknown"), refused: false };
  } catch (error) {
    if (error instanceof Refusal) return { text: say(error.line), refused: true };
    throw error;
  }
}

function keepForecast(root: HTMLElement, wish: Wisher): void {
  const [dr, output] = [inputOf(root, "dr"), root.querySelector("output")];
  const presets = root.querySelectorAll<HTMLButtonElement>("button[data-dr]");
  if (!dr || !output) return;
  const refresh = (): void => {
    const { text, refused } = forecast(root, wish);
    output.textContent = text;
    output.classList.toggle("refused", refused);
    root.querySelector('[data-action="roll"]')?.toggleAttribute("disabled", refused);
    for (const preset of presets) preset.ariaPressed = String(preset.dataset.dr === dr.value.trim());
  };
  for (const preset of presets) {
    preset.onclick = (): void => {
      dr.value = preset.ariaPressed === "true" ? "" : (preset.dataset.dr ?? "");
      refresh();
    };
  }
  root.oninput = refresh;
  refresh();
}

/** `null` when the dialog is dismissed. */
export async function askForChoices(wish: Wisher): Promise<RollChoices | null> {
  const usual = wish({});
  const content = await dialogContent("dialog/roll", {
    usualDR: visibleOdds(() => usual)?.dr ?? t("TD.Dialog.UsualDR"),
    presets: NAMED_DRS.map((dr) => ({ dr, label: `TD.DR.${dr}` })),
    asksDamage: usual.kind === "defend",
  });
  let choices: RollChoices | null = null;
  await foundry.applications.api.DialogV2.wait({
    classes: DIALOG_CLASSES,
    window: { title: t("TD.Dialog.Title") },
    position: { width: 420 },
    content,
    render: (_event, dialog) => keepForecast(dialog.element, wish),
    buttons: [
      {
        action: "roll",
        label: t("TD.Dialog.Roll"),
        icon: "fa-solid fa-dice-d20",
        class: "primary",
        default: true,
        callback: (_event, _button, dialog) => void (choices = readChoices(dialog.element)),
      },
    ],
  });
  return choices;
}
