import { template } from "../../compat/system.ts";
import { attempt } from "../../engine/text.ts";
import { isShown } from "./hidden.ts";
import { orderOf } from "./order.ts";
import { rowOf } from "./row.ts";
import { toggleTarget } from "./targeting.ts";

type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type Turns = foundry.applications.sidebar.tabs.CombatTracker.TrackerContext;
type Options = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;
type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

/** Core's tracker with our own list. Its class names and actions are kept, so core's handlers and menus still serve it. */
export class TriumphTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      rollSides: TriumphTracker.onRollSides,
      toggleLeader: TriumphTracker.onToggleLeader,
      toggleTarget: TriumphTracker.onToggleTarget,
    },
  };

  static override PARTS: Record<string, Part> = {
    ...super.PARTS,
    tracker: { template: template("tracker/list"), templates: [template("tracker/row")], scrollable: [""] },
  };

  /** Redraws the list in the sidebar and in its pop-out, which is a second instance. */
  static redraw(this: void): void {
    for (const app of foundry.applications.instances.values()) {
      if (app instanceof TriumphTracker && app.rendered) app.redrawList();
    }
  }

  private static onRollSides(this: TriumphTracker, event: MouseEvent): void {
    if (event.detail <= 1) void attempt(() => this.viewed?.rollSides());
  }

  private static onToggleLeader(this: TriumphTracker, _event: MouseEvent, target: HTMLElement): void {
    const actor = this.combatantAt(target)?.actor;
    if (actor?.isOfType("creature")) void attempt(() => actor.update({ system: { leader: !actor.system.leader } }));
  }

  private static onToggleTarget(this: TriumphTracker, _event: MouseEvent, target: HTMLElement): void {
    const combatant = this.combatantAt(target);
    if (combatant) toggleTarget(combatant);
    TriumphTracker.redraw();
  }

  private combatantAt(target: HTMLElement): Combatant.Implementation | undefined {
    return this.viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  /** A redraw would throw away an initiative that is half typed, so it waits. */
  private redrawList(): void {
    const input = this.element.querySelector<HTMLInputElement>(".initiative-input:focus");
    if (input && input.value !== input.defaultValue)
      input.addEventListener("blur", TriumphTracker.redraw, { once: true });
    else void this.render({ parts: ["tracker"] });
  }

  protected override async _prepareTrackerContext(context: Context & Partial<Turns>, options: Options): Promise<void> {
    await super._prepareTrackerContext(context, options);
    const combat = this.viewed;
    if (!combat) return;
    const rows = (context.turns ?? []).flatMap((turn) => {
      const combatant = combat.combatants.get(turn.id);
      return combatant && isShown(combatant) ? rowOf(turn, combatant) : [];
    });
    const { ruleset } = combat.record;
    Object.assign(context, { fight: { ...orderOf(combat, rows), ruleset, empty: rows.length === 0, id: this.id } });
  }
}
