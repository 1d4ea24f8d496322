import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import { closest, rowData } from "../dom.ts";
import { label } from "../labels.ts";
import type { Loose, Options } from "../loose.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { watch } from "../watch.ts";
import { combatContext, turnContext } from "./combat-context.ts";
import { AbstractSidebarTab } from "./tab.ts";

declare const game: Loose, CONFIG: Loose, Hooks: Loose, Combat: Loose;

function onCombatantControl(this: CombatTracker, event: MouseEvent, target: HTMLElement): unknown {
  return this._onCombatantControl(event, target);
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";

  static override DEFAULT_OPTIONS: Options = {
    actions: {
      activateCombatant(this: CombatTracker, event: MouseEvent, target: HTMLElement) {
        this._onCombatantMouseDown(event, target);
      },
      createCombat(this: CombatTracker) {
        return this._onCombatCreate();
      },
      cycleCombat(this: CombatTracker, event: MouseEvent, target: HTMLElement) {
        return this._onCombatCycle(event, target);
      },
      rollInitiative: onCombatantControl,
      toggleDefeated: onCombatantControl,
      toggleHidden: onCombatantControl,
    },
  };

  static PARTS: Options = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get combats(): Loose[] {
    return game.combats.combats;
  }

  get viewed(): Loose {
    return game.combats.viewed;
  }

  set viewed(combat: Loose) {
    game.combats.viewed = combat;
  }

  override _configureRenderOptions(options: Options): void {
    super._configureRenderOptions(options);
    if ("combat" in options) this.viewed = options.combat;
  }

  async _preparePartContext(partId: string, context: Options, options: Options): Promise<Options> {
    context.partId = `${this.id}-${partId}`;
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Options, _options: Options): Promise<void> {
    Object.assign(context, combatContext(this.viewed, this.combats));
  }

  /** Leaves `turns` unset when there is no combat. */
  async _prepareTrackerContext(context: Options, _options: Options): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Options[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    Object.assign(context, { turns, hasDecimals: turns.some((turn) => turn.hasDecimals) });
  }

  async _prepareTurnContext(combat: Loose, combatant: Loose, index: number): Promise<Options> {
    return turnContext(combat, combatant, index);
  }

  /** Assumed, as the harsher reading: a change to an actor's data does not redraw the tracker. */
  override async _onFirstRender(context: Options, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this._createContextMenu(this._getEntryContextOptions, ".combatant");
    Hooks.on("updateCombat", (_combat: Loose, changed: Options) => {
      if (changed.active) this.viewed = null;
    });
    Hooks.on("canvasReady", () => void this.render());
    watch(["Combat", "Combatant"], () => this.render());
    watch(["ActiveEffect"], ({ parent }) => {
      if (this.viewed?.turns.some((one: Loose) => one.token && one.actor === parent)) void this.render();
    });
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => {
      if (closest(event.target, ".initiative-input")) void this._onUpdateInitiative(event);
    });
    this.element.addEventListener("dblclick", (event) => {
      const target = closest(event.target, "[data-action]");
      if (target?.dataset.action === "activateCombatant") this._onCombatantMouseDown(event, target);
    });
  }

  _getEntryContextOptions(): Options[] {
    return [menuEntry(label("removeCombatant"), game.user.isGM, (row) => this.#combatantAt(row).delete())];
  }

  #combatantAt(target: EventTarget | null): Loose {
    return this.viewed.combatants.get(rowData(target, "combatant-id"));
  }

  /** Any other action names a method of the viewed combat, such as `nextTurn`. */
  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    if (event.button !== 0) return;
    const action = target.dataset.action ?? "";
    if (typeof this.viewed?.[action] !== "function") throw new Error(`The tracker has no action "${action}".`);
    target.toggleAttribute("disabled", true);
    try {
      await this.viewed[action]();
    } finally {
      target.removeAttribute("disabled");
    }
  }

  async _onCombatCreate(): Promise<void> {
    const combat = await Combat.implementation.create({});
    await combat?.activate();
  }

  async _onCombatCycle(_event: MouseEvent, target: HTMLElement): Promise<void> {
    const combat = game.combats.get(target.dataset.combatId);
    if (game.user.isGM) await combat.activate();
    await this.render({ combat });
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): void {
    if (event.type !== "dblclick" || closest(event.target, "input")) return;
    const { actor } = this.#combatantAt(target);
    if (actor?.testUserPermission(game.user, "OBSERVER")) actor.sheet.render({ force: true });
  }

  _onCombatantControl(_event: MouseEvent, target: HTMLElement): Promise<unknown> {
    const combatant = this.#combatantAt(target);
    if (target.dataset.action === "rollInitiative") return this._onRollInitiative(combatant);
    return target.dataset.action === "toggleHidden"
      ? this._onToggleHidden(combatant)
      : this._onToggleDefeatedStatus(combatant);
  }

  _onRollInitiative(combatant: Loose): Promise<unknown> {
    return this.viewed.rollInitiative([combatant.id]);
  }

  _onToggleHidden(combatant: Loose): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: Loose): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }

  async _onUpdateInitiative({ target }: Event): Promise<void> {
    const typed = (target as HTMLInputElement).value.trim();
    const combatant = this.#combatantAt(target);
    const base = /^[+-]/.test(typed) ? (combatant.initiative ?? 0) : 0;
    const initiative = typed === "" ? null : base + Number(typed.replace(/^=/, ""));
    await (Number.isNaN(initiative) ? this.render() : combatant.update({ initiative }));
  }
}
