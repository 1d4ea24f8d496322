import { icon } from "../compat/system.ts";
import { addNotes, madeByHandHere, noteMadeByHand, notesOn } from "../engine/origin.ts";
import { act, perform, type Wish } from "../engine/perform.ts";
import { attempt } from "../engine/text.ts";
import { valueAt } from "../ledger/places.ts";
import type { Pool } from "../rules/common/stored.ts";
import { fightToJoin } from "./fight-to-join.ts";
import { capHitPoints, initialHitPoints } from "./hit-points.ts";
import {
  actorUuid,
  attackWish,
  defenseWish,
  testWish,
  type AttackOptions,
  type DefenseOptions,
  type RollOptions,
} from "./wishes.ts";

type Card = Promise<ChatMessage.Implementation>;

/**
 * Each action opens no dialog. It resolves to its card once the consequences are written, or to its request when it has
 * to wait for a GM. A refusal rejects with a localized message, and changes nothing.
 */
export class TriumphActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type }: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = type === "creature" ? icon("horned-skull") : icon("hooded-figure");
    return { img, texture: { src: img } };
  }

  isOfType<Type extends Actor.SubType>(type: Type): this is Actor.OfType<Type> {
    return (this.type as string) === type;
  }

  isCharacter(): this is Actor.OfType<"borg"> | Actor.OfType<"glog"> {
    return this.isOfType("borg") || this.isOfType("glog");
  }

  /** A Borg test, or a creature's plain d20. */
  test(ability?: string, options?: RollOptions): Card {
    return act(() => testWish(this, ability, options));
  }

  attack(options?: AttackOptions): Card {
    return act(() => attackWish(this, options));
  }

  defend(options?: DefenseOptions): Card {
    return act(() => defenseWish(this, options));
  }

  /** Armor does not count. Broken and morale follow. */
  applyDamage(amount: number): Card {
    return this.act("damage", { amount });
  }

  applyHealing(amount: number): Card {
    return this.act("healing", { amount });
  }

  /** Stops a hemorrhage, and gives 1 hit point. */
  treat(): Card {
    return this.act("treat");
  }

  /** Ends a Broken character's wait outside a fight. */
  bringBack(): Card {
    return this.act("bringBack");
  }

  rollMorale(): Card {
    return this.act("morale");
  }

  rollReaction(): Card {
    return this.act("reaction");
  }

  /** Takes a place on the tracker, with or without a token. For a GM it opens a fight if there is none. */
  async joinFight(): Card {
    const combat = await fightToJoin();
    return act(() => ({ kind: "join", actor: actorUuid(this), combat: combat?.uuid }));
  }

  private act(kind: Wish["kind"], args: object = {}): Card {
    return act(() => ({ kind, actor: actorUuid(this), args }));
  }

  /** `null` for a type that a module has added. */
  private get hitPoints(): { stored: Pool; effective: Pool } | null {
    const actor: Actor.Implementation = this;
    if (!actor.isCharacter() && !actor.isOfType("creature")) return null;
    return { stored: actor.system._source.hp, effective: actor.system.hp };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor: Actor.Implementation = this;
    const { hitPoints } = this;
    if (hitPoints) actor.updateSource({ system: { hp: initialHitPoints(data, hitPoints.stored) } });
    if (actor.isCharacter() && valueAt(data, "prototypeToken.actorLink") === undefined) {
      actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
    }
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const { hitPoints } = this;
    if (!hitPoints || notesOn(options).planned) return;
    capHitPoints(changed, hitPoints.stored, hitPoints.effective.max);
    noteMadeByHand(options);
    // One operation may update several actors, and they share its options.
    addNotes(options, { [`hp-${this.id ?? ""}`]: hitPoints.stored.value });
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const [before, after] = [notesOn(options)[`hp-${this.id ?? ""}`], valueAt(changed, "system.hp.value")];
    if (!madeByHandHere(options) || this.pack || typeof after !== "number" || before === after) return;
    void attempt(() => perform({ kind: "hitPointsTyped", actor: this.uuid, args: { before, after } }));
  }
}
