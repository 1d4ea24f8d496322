import { CoreItemSheet, fieldRules, type Context } from "../../compat/applications.ts";
import { t } from "../../compat/i18n.ts";
import { template } from "../../compat/system.ts";
import { itemState, itemStates } from "../../data/item/state.ts";
import { itemsOf, type ItemType } from "../../rules/common/world.ts";
import { option } from "../../settings/settings.ts";
import { withEditing } from "./editing.ts";
import { fieldOf, type FieldView } from "./fields.ts";
import { contentsOf } from "./item-controls.ts";
import { RICH_TEXT_PART, richTextOf } from "./rich-text.ts";

type Fields = Record<string, Partial<FieldView>>;

/** Each type's own fields, in the order shown. */
const FIELDS: Record<ItemType, Fields> = {
  weapon: { damage: { formula: "required" }, ammunition: {}, ranged: {}, twoHanded: {}, broken: {} },
  armor: { "tier.value": {}, "tier.max": {}, "penalties.defense": {}, "penalties.agility": {} },
  shield: {},
  gear: { "uses.value": {}, "uses.max": {}, supply: {}, capacity: {} },
  scroll: { tradition: {}, damage: { formula: "optional" }, healing: { formula: "optional" } },
};

const PHYSICAL: Fields = { quantity: {}, slots: {}, price: {}, equipped: {}, carried: {}, bulky: {} };

/** Where the item may be put: any container of its owner's but itself and those inside it. */
function containerField(item: Item.Implementation): Fields {
  const barred = new Set([item.id, ...contentsOf(item).map(({ id }) => id)]);
  const containers = itemsOf({ items: item.actor ? itemStates(item.actor) : [] }, "gear").filter(
    ({ id, system }) => (system.capacity > 0 && !barred.has(id)) || id === itemState(item)?.system.container,
  );
  const choices = Object.fromEntries(containers.map(({ id, name }) => [id, name]));
  return containers.length > 0 ? { container: { choices, none: t("TD.Sheet.None") } } : {};
}

function fieldsOf(item: Item.Implementation): FieldView[] {
  const type = itemState(item)?.type;
  return Object.entries({ ...(type && FIELDS[type]), ...PHYSICAL, ...containerField(item) })
    .filter(([name]) => fieldRules(item, `system.${name}`))
    .map(([name, extra]) => fieldOf(item, name, extra));
}

export class TriumphItemSheet extends withEditing(CoreItemSheet) {
  static override DEFAULT_OPTIONS = { classes: ["td-item-sheet"], position: { width: 480, height: 540 } };

  static override PARTS = {
    header: { template: template("item/header") },
    details: { template: template("item/details"), scrollable: [""] },
    description: RICH_TEXT_PART,
  };

  override async _prepareContext(options: object): Promise<Context> {
    const item = this.document;
    const fields = item.limited ? [] : fieldsOf(item);
    return {
      ...(await super._prepareContext(options)),
      kind: t(`TYPES.Item.${item.type}`),
      values: fields.filter(({ kind }) => kind !== "flag"),
      flags: fields.filter(({ kind }) => kind === "flag"),
      text: await richTextOf(item, "description"),
    };
  }

  override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    this.element.classList.toggle("glog", (this.document.actor?.type ?? "") !== "borg" && option("ruleset") === "glog");
  }
}
