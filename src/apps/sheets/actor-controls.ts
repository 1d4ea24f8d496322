import { updateDocument } from "../../compat/documents.ts";
import { t } from "../../compat/i18n.ts";
import { attackWish, defenseWish, testWish } from "../../documents/wishes.ts";
import { fillCharacter } from "../../engine/new-character.ts";
import type { Wish } from "../../engine/perform.ts";
import { named } from "../../rules/common/line.ts";
import { Refusal } from "../../rules/common/refusal.ts";
import { confirmDeletion } from "../dialogs.ts";
import type { RollChoices } from "../roll-dialog.ts";
import { roll } from "../rolling.ts";
import { indexAt, inTurn, itemAt, type Control } from "./controls.ts";
import { storedList } from "./entry.ts";

type Roll = (actor: Actor.Implementation, target: HTMLElement, choices: RollChoices) => Wish;

/** The d20 rolls, by `data-action`. Each gets its click, its Shift-click dialog and its chance from being listed here. */
export const ROLLS: Record<string, Roll> = {
  test: (actor, target, choices) => testWish(actor, target.dataset.ability, choices),
  defend: (actor, _target, choices) => defenseWish(actor, choices),
  attack(actor, target, choices) {
    const weapon = itemAt(actor, target);
    if (weapon === undefined) throw new Refusal("TD.Refusal.NotTheirWeapon", { actor: named(actor) });
    return attackWish(actor, { ...choices, weapon, attack: indexAt(target) });
  },
};

function addRow(actor: Actor.Implementation, { dataset: { list = "" } }: HTMLElement): Promise<void> {
  return inTurn(() => updateDocument(actor, { [list]: [...storedList(actor, list), {}] }));
}

async function deleteRow(actor: Actor.Implementation, target: HTMLElement): Promise<void> {
  const { list = "", name = "" } = target.dataset;
  const doomed = JSON.stringify(storedList(actor, list)[indexAt(target) ?? -1]);
  if (!(await confirmDeletion(t("TD.Dialog.DeleteNamed", { name })))) return;
  // The list may have changed while the question was open.
  const rows = storedList(actor, list);
  const index = rows.findIndex((row) => JSON.stringify(row) === doomed);
  if (index >= 0) await updateDocument(actor, { [list]: rows.toSpliced(index, 1) });
}

function rollControl(wish: Roll): Control<Actor.Implementation> {
  return (actor, target, event) => roll(event, (choices) => wish(actor, target, choices));
}

export const ACTOR_CONTROLS: Record<string, Control<Actor.Implementation>> = {
  ...Object.fromEntries(Object.entries(ROLLS).map(([name, wish]) => [name, rollControl(wish)])),
  addRow,
  deleteRow,
  fillCharacter,
  toggleStatus: (actor, { dataset: { status = "" } }) => inTurn(() => actor.toggleStatusEffect(status)),
  joinFight: (actor) => actor.joinFight(),
  treat: (actor) => actor.treat(),
  bringBack: (actor) => actor.bringBack(),
  morale: (actor) => actor.rollMorale(),
  reaction: (actor) => actor.rollReaction(),
};
