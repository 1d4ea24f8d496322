import { CoreActorSheet, openSheet, type Context, type Parts, type Sheet } from "../../compat/applications.ts";
import { t } from "../../compat/i18n.ts";
import { template } from "../../compat/system.ts";
import { attempt } from "../../engine/text.ts";
import type { Status } from "../../rules/common/world.ts";
import { showChance } from "../rolling.ts";
import { ACTOR_CONTROLS, ROLLS } from "./actor-controls.ts";
import { weaponRows } from "./arms.ts";
import { itemAt, ownerActions } from "./controls.ts";
import { withEditing } from "./editing.ts";
import { fieldOf } from "./fields.ts";
import { inventoryRows, ITEM_TYPES } from "./inventory.ts";
import { copyItem, ITEM_CONTROLS } from "./item-controls.ts";
import { richTextOf } from "./rich-text.ts";

/** An observer may open an item too, and gets its sheet read-only. */
async function openItem(this: Sheet<Actor.Implementation>, _event: Event, target: HTMLElement): Promise<void> {
  const item = itemAt(this.document, target);
  if (item) await openSheet(item);
}

export function tabPart(name: string, scrolling = ""): Parts[string] {
  return { template: template(`actor/${name}`), scrollable: [scrolling] };
}

/** What every actor's sheet has: rolls, statuses, weapons, an inventory, rich texts and a limited view. */
export abstract class TriumphActorSheet extends withEditing(CoreActorSheet) {
  static override DEFAULT_OPTIONS: object = {
    actions: { openItem, ...ownerActions({ ...ACTOR_CONTROLS, ...ITEM_CONTROLS }) },
  };

  static override TABS = {
    main: {
      tabs: [{ id: "fight" }, { id: "inventory" }, { id: "notes" }],
      initial: "fight",
      labelPrefix: "TD.Sheet.Tab",
    },
  };

  /** The rich text fields. The first is the one that a limited view shows. */
  protected abstract readonly richTexts: readonly [string, ...string[]];
  protected abstract readonly statuses: readonly Status[];

  /** What this type's own templates draw. */
  protected abstract details(): Context;

  override _configureRenderParts(options: object): Parts {
    return this.document.limited ? { limited: tabPart("limited") } : super._configureRenderParts(options);
  }

  override async _prepareContext(options: object): Promise<Context> {
    const actor = this.document;
    const context = await super._prepareContext(options);
    if (actor.limited) return { ...context, text: await richTextOf(actor, this.richTexts[0]) };
    return {
      ...context,
      hp: { value: fieldOf(actor, "hp.value"), max: fieldOf(actor, "hp.max") },
      weapons: weaponRows(actor),
      inventory: inventoryRows(actor),
      itemTypes: ITEM_TYPES.map((type) => ({ type, label: t(`TYPES.Item.${type}`) })),
      statuses: this.statuses.map((id) => ({ id, label: t(`TD.Status.${id}`), active: actor.statuses.has(id) })),
      ...this.details(),
    };
  }

  override async _preparePartContext(part: string, context: Context, options: object): Promise<Context> {
    const shared = await super._preparePartContext(part, context, options);
    if (!this.richTexts.includes(part)) return shared;
    return { ...shared, text: await richTextOf(this.document, part) };
  }

  override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) return;
    for (const target of this.element.querySelectorAll<HTMLElement>("[data-action]")) {
      const wish = ROLLS[target.dataset.action ?? ""];
      if (wish) showChance(target, (choices) => wish(this.document, target, choices));
    }
  }

  override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!this.isEditable) return null;
    if (item.actor?.uuid === this.document.uuid) return super._onDropItem(event, item);
    return attempt(() => copyItem(this.document, item));
  }
}
