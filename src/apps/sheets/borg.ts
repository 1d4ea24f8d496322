import type { Context } from "../../compat/applications.ts";
import { t } from "../../compat/i18n.ts";
import { template } from "../../compat/system.ts";
import { isBlank } from "../../engine/new-character.ts";
import { BORG_ABILITIES, type BorgAbility } from "../../rules/common/stored.ts";
import { UNARMED_DAMAGE } from "../../rules/common/weapon.ts";
import { signed } from "../typed-number.ts";
import { tabPart, TriumphActorSheet } from "./actor.ts";
import { protectionOf } from "./arms.ts";
import { brokenView, injuryRows } from "./broken.ts";
import { fieldOf, signedFieldOf } from "./fields.ts";
import { diceText, loadView } from "./inventory.ts";
import { RICH_TEXT_PART } from "./rich-text.ts";

function abilityView(actor: Actor.OfType<"borg">, id: BorgAbility): Context {
  const { value } = actor.system.abilities[id];
  return {
    id,
    label: t(`TD.Ability.${id}`),
    field: signedFieldOf(actor, `abilities.${id}.value`),
    effective: value === actor.system._source.abilities[id].value ? null : signed(value),
  };
}

export class BorgSheet extends TriumphActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 640, height: 680 } };

  static override PARTS = {
    header: { template: template("actor/header") },
    fight: tabPart("borg-fight"),
    inventory: tabPart("inventory", ".td-inventory"),
    biography: RICH_TEXT_PART,
    notes: RICH_TEXT_PART,
    bonuses: { template: template("actor/bonuses") },
  };

  protected readonly richTexts = ["biography", "notes"] as const;
  protected readonly statuses = ["unconscious", "maimed", "bleeding", "infected", "starving", "dizzy", "dead"] as const;

  protected details(): Context {
    const actor = this.document;
    if (!actor.isOfType("borg")) return {};
    return {
      blank: this.isEditable && isBlank(actor),
      counters: [fieldOf(actor, "omens.value"), fieldOf(actor, "coins.silver")],
      abilities: BORG_ABILITIES.map((id) => abilityView(actor, id)),
      unarmed: diceText(UNARMED_DAMAGE),
      ...protectionOf(actor),
      broken: brokenView(actor),
      injuries: injuryRows(actor),
      load: loadView(actor.system.slots),
      bonuses: [
        ...Object.keys(actor.system._source.bonuses).map((name) => signedFieldOf(actor, `bonuses.${name}`)),
        fieldOf(actor, "omens.die", { formula: "required" }),
      ],
    };
  }
}
