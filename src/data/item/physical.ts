import * as field from "../fields.ts";
import { VersionedModel } from "../model.ts";

export const describedSchema = () =>
  ({ format: field.format(), description: field.richText() }) satisfies foundry.data.fields.DataSchema;

export const physicalSchema = () =>
  ({
    ...describedSchema(),
    slots: field.number(1, { min: 0 }),
    bulky: field.flag(),
    quantity: field.count(1),
    price: field.number(0, { min: 0 }),
    equipped: field.flag(),
    carried: field.flag(true),
    container: field.textOrNull(),
  }) satisfies foundry.data.fields.DataSchema;

export abstract class ItemModel<Schema extends foundry.data.fields.DataSchema> extends VersionedModel<
  Schema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["TD.Item"];
}
