import { sum, type Term } from "../common/line.ts";
import { oneOf } from "../common/shape.ts";
import { GLOG_ABILITIES } from "../common/stored.ts";
import { AVERAGE, modifierOf, scoresOf, type GlogActor } from "./scores.ts";

/** The score that an ability check is rolled under. A creature has one for everything: its resistance. */
export function checkScore(actor: GlogActor, ability: unknown): Term {
  if (actor.type === "creature") return { label: "TD.Term.Resistance", value: actor.effective.glog.resistance };
  const name = oneOf([...GLOG_ABILITIES, "speed", "stealth"])(ability, "ability");
  return name === "speed" || name === "stealth"
    ? { label: `TD.Score.${name}`, value: sum(scoresOf(actor.effective, actor.items)[name]) }
    : { label: `TD.Ability.${name}`, value: actor.effective.abilities[name].value };
}

/** A save is rolled under 10 + the ability's modifier. */
export function saveTerms(actor: GlogActor, ability: unknown): [Term, Term] {
  const { label, value } = checkScore(actor, actor.type === "glog" ? oneOf(GLOG_ABILITIES)(ability, "ability") : null);
  return [
    { label: "TD.Term.Base", value: AVERAGE },
    { label, value: modifierOf(value) },
  ];
}
