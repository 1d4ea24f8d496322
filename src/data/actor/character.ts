import * as field from "../fields.ts";

export const characterSchema = () =>
  ({
    format: field.format(),
    hp: field.pool(1),
    broken: field.group({
      rounds: field.count(),
      backOnRound: field.numberOrNull(),
      combat: field.textOrNull(),
      recovery: field.text(),
      diesAt: field.numberOrNull(),
    }),
    injuries: field.list(
      field.group({ kind: field.choice(["limb", "eye", "other"], "other", "TD.Injury"), note: field.text() }),
    ),
    biography: field.richText(),
    notes: field.richText(),
  }) satisfies foundry.data.fields.DataSchema;
