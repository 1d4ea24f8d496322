import { ItemModel, physicalSchema } from "./physical.ts";

type Schema = ReturnType<typeof physicalSchema>;

export class ShieldModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return physicalSchema();
  }
}
