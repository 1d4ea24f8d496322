import type { Context } from "../../compat/applications.ts";
import { t } from "../../compat/i18n.ts";
import { itemStates } from "../../data/item/state.ts";
import { carriedItems, equippedItems, suppliesOf, wornArmor } from "../../rules/common/inventory.ts";
import { itemsOf, type ItemState } from "../../rules/common/world.ts";
import { signed } from "../typed-number.ts";
import { rowFieldOf } from "./fields.ts";
import { diceText, sortedItems } from "./inventory.ts";

function ammunitionOf({ system }: ItemState<"weapon">, items: ItemState[]): Context | null {
  if (!system.ammunition) return null;
  const left = suppliesOf({ items }, system.ammunition).reduce((total, stack) => total + stack.system.quantity, 0);
  return { label: t(`TD.Supply.${system.ammunition}`), left };
}

/** The weapons at hand: all that are carried, since an attack does not ask for one to be equipped. */
export function weaponRows(actor: Actor.Implementation): Context[] {
  const items = itemStates(actor);
  const atHand = new Map(itemsOf({ items: carriedItems({ items }) }, "weapon").map((state) => [state.id, state]));
  return sortedItems(actor).flatMap(({ id, name, img }) => {
    const weapon = atHand.get(id ?? "");
    if (!weapon?.system.quantity) return [];
    const { damage, ranged, broken } = weapon.system;
    return { id, name, img, ranged, broken, damage: diceText(damage), ammunition: ammunitionOf(weapon, items) };
  });
}

function armorView(item: Item.Implementation, { system: { tier, penalties } }: ItemState<"armor">): Context {
  return {
    ...{ id: item.id, name: item.name, img: item.img },
    tier: rowFieldOf(item, "tier.value"),
    max: tier.max,
    damaged: tier.value < tier.max,
    penalties: [
      ...(penalties.defense ? [t("TD.Sheet.DefensePenalty", { value: signed(penalties.defense) })] : []),
      ...(penalties.agility ? [t("TD.Sheet.AgilityPenalty", { value: signed(penalties.agility) })] : []),
    ],
  };
}

/** The armor and the shield that count. */
export function protectionOf(actor: Actor.Implementation): Context {
  const items = itemStates(actor);
  const worn = wornArmor({ items });
  const armor = actor.items.get(worn?.id ?? "");
  const shield = equippedItems({ items }).find(({ type }) => type === "shield");
  return { armor: worn && armor && armorView(armor, worn), shield: actor.items.get(shield?.id ?? "") };
}
