import type { DiceSource, Throw } from "./dice.ts";
import { parseFormula } from "./formula.ts";
import type { Line } from "./line.ts";
import { Refusal } from "./refusal.ts";
import type { ActorState, Offer, World } from "./world.ts";

/** An audience of the GM alone. Any other audience is an actor's UUID: the GM and that actor's owners. */
export const GM_ONLY = "gm";

export type Tone = "good" | "bad" | "triumph" | "crash" | "broken" | "death" | "morale" | "doom";

/** One line of a card: its title, its outcome, something that followed, or a piece of the arithmetic. */
export interface Step {
  kind: "title" | "outcome" | "event" | "detail";
  line: Line;
  tone?: Tone;
  /** Who may read it; everyone when absent. */
  audience?: string;
  /** What everyone else reads in its place. */
  cover?: Line;
}

export interface StepOptions {
  tone?: Tone;
  audience?: string | null;
  cover?: Line;
}

export interface HookEvent {
  name: "roll" | "triumph" | "crash" | "broken" | "morale";
  actor: string;
}

export interface Rolled {
  total: number;
  results: number[];
  /** The formula with what its dice showed, such as `2d6+1 (3, 4)`. */
  shown: string;
}

/** The course of one action: the draft that rules change, the dice they throw and the story they tell. */
export class Resolution {
  readonly steps: Step[] = [];
  readonly throws: (Throw & { secret: boolean })[] = [];
  readonly events: HookEvent[] = [];
  success: boolean | null = null;
  targetNumber: number | null = null;
  offer: Offer | null = null;
  /** The action had no target or attacker, and naming one later could still change it. */
  lacksOther = false;
  /** An enemy was hurt or left the fight, so morale may be due once the rest is settled. */
  enemiesShaken = false;

  private readonly actors: Map<string, ActorState>;

  constructor(
    readonly world: World,
    private readonly dice: DiceSource,
    readonly newId: () => string,
  ) {
    this.actors = new Map(world.actors.map((actor) => [actor.uuid, actor]));
  }

  find(uuid: string | null | undefined): ActorState | null {
    return this.actors.get(uuid ?? "") ?? null;
  }

  actor(uuid: string | null | undefined): ActorState {
    const actor = this.find(uuid);
    if (!actor) throw new Refusal("TD.Refusal.ActorGone");
    return actor;
  }

  /** Throws a formula's dice under a name, which replay finds them by. Secret dice are never shown to players. */
  async roll(name: string, typed: string, { secret = false } = {}): Promise<Rolled> {
    if (this.throws.some((thrown) => thrown.name === name)) throw new Error(`Two throws are named "${name}".`);
    const formula = parseFormula(typed);
    if (formula.faces.length === 0) return { total: formula.total([]), results: [], shown: formula.text };
    const results = await this.dice(name, formula.faces, secret);
    this.throws.push({ name, faces: formula.faces, results, secret });
    const shown = /^\d*d\d+$/.test(formula.text) && results.length === 1 ? "" : ` (${results.join(", ")})`;
    return { total: formula.total(results), results, shown: formula.text + shown };
  }

  say(kind: Step["kind"], line: Line, { tone, audience, cover }: StepOptions = {}): void {
    this.steps.push({ kind, line, ...(tone && { tone }), ...(audience && { audience, ...(cover && { cover }) }) });
  }

  announce(name: HookEvent["name"], actor: ActorState): void {
    this.events.push({ name, actor: actor.uuid });
  }
}

/** The audience for news of an actor whom players may not know to be there. */
export function unlessHidden(actor: { hidden: boolean }): string | null {
  return actor.hidden ? GM_ONLY : null;
}
