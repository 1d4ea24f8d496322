import { RULESETS } from "../rules/common/options.ts";
import { PHASES, type CombatData } from "../rules/common/world.ts";
import * as field from "./fields.ts";
import { VersionedModel } from "./model.ts";

const schema = () =>
  ({
    format: field.format(),
    ruleset: field.choice(RULESETS, "borg", "TD.Setting.ruleset"),
    /** The GM picked the rule set, so the start of the fight leaves it alone. */
    rulesetChosen: field.flag(),
    phase: field.choice(PHASES, "declare"),
    first: field.textOrNull(),
    rolledFor: field.count(),
    fired: field.list(field.text()),
    fallen: field.list(field.text()),
  }) satisfies foundry.data.fields.DataSchema;

type Schema = ReturnType<typeof schema>;

export class CombatModel extends VersionedModel<Schema, Combat.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  get data(): CombatData {
    const { ruleset, phase, first, rolledFor, fired, fallen } = this._source;
    return {
      ruleset: ruleset === "glog" ? "glog" : "borg",
      phase: phase === "act" ? "act" : "declare",
      first: first === "party" || first === "enemies" ? first : null,
      ...{ rolledFor, fired, fallen },
    };
  }
}
