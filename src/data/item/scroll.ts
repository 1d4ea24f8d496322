import * as field from "../fields.ts";
import { ItemModel, physicalSchema } from "./physical.ts";

const schema = () =>
  ({
    ...physicalSchema(),
    tradition: field.choice(["unclean", "sacred"], "unclean", "TD.Tradition"),
    damage: field.text(),
    healing: field.text(),
  }) satisfies foundry.data.fields.DataSchema;

type Schema = ReturnType<typeof schema>;

export class ScrollModel extends ItemModel<Schema> {
  static override defineSchema(): Schema {
    return schema();
  }
}
