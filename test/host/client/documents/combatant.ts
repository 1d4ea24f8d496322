import { ClientDocument } from "./client-document.ts";
import { flag, identity, idOf, image, number, stats, text, typed, unchecked } from "./schema.ts";
import { generation } from "../version.ts";

export class Combatant extends ClientDocument {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...identity(),
      ...typed("Combatant"),
      actorId: idOf(),
      tokenId: idOf(),
      sceneId: idOf(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
      _stats: stats(),
      ...unchecked(generation === 14 ? "group roundJoined" : "group"),
    };
  }

  get combat() {
    return this.parent;
  }
  get token() {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Participant";
    this.img ||= this.token?.texture.src || this.actor?.img || "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    const roll = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: roll.total });
  }

  /** Someone who joins a fight does not take the turn from whoever holds it. */
  static async _preCreateOperation(joining, operation) {
    const { combatant, turns, _sortCombatants: compare } = operation.parent;
    if (!combatant) return;
    for (const newcomer of joining) if (!newcomer.id) newcomer.updateSource({ _id: foundry.utils.randomID() });
    operation.combatTurn ??= [...turns, ...joining].sort(compare).indexOf(combatant);
  }

  /** Any change carries the holder's place in the new order, as the sender sees it, even with `turnEvents: false`. */
  static async _preUpdateOperation(_changing, operation) {
    const { combatant } = operation.parent;
    if (!combatant) return;
    const trial = operation.parent.clone({}, { keepId: true });
    for (const { _id, ...changes } of operation.updates) trial.combatants.get(_id).updateSource(changes);
    operation.combatTurn ??= trial.setupTurns().findIndex(({ id }) => id === combatant.id);
  }

  /** When the holder of the turn leaves, it passes to the next one who stays. */
  static async _preDeleteOperation(leaving, operation) {
    const { combatant, turns, turn } = operation.parent;
    if (!combatant) return;
    const staying = turns.filter((entry) => !leaving.includes(entry));
    const holder = turns.slice(turn).find((entry) => staying.includes(entry)) ?? staying[0];
    operation.combatTurn ??= holder ? staying.indexOf(holder) : null;
  }
}
