import type { DiceSource, Throw } from "./dice.ts";
import { parseFormula } from "./formula.ts";
import type { Library } from "./library.ts";
import type { Line } from "./line.ts";
import { REROLLABLE, throwName, type Omen, type OmenUse, type Opening } from "./omens.ts";
import type { Ruleset } from "./options.ts";
import { Refusal } from "./refusal.ts";
import type { ActorState, Ask, Offer, World } from "./world.ts";

/** An audience of the GM alone. Any other audience is an actor's UUID: the GM and that actor's owners. */
export const GM_ONLY = "gm";

export type Tone = "good" | "bad" | "triumph" | "crash" | "broken" | "death" | "morale" | "doom" | "omen";

/** One line of a card: its title, its outcome, something that followed, a spell's words, or a piece of the arithmetic. */
export interface Step {
  kind: "title" | "outcome" | "event" | "text" | "detail";
  line: Line;
  tone?: Tone;
  /** Who may read it; everyone when absent. */
  audience?: string;
  /** What everyone else reads in its place. */
  cover?: Line;
}

interface StepOptions {
  tone?: Tone;
  audience?: string | null;
  cover?: Line;
}

export interface HookEvent {
  name: "roll" | "triumph" | "crash" | "broken" | "morale";
  actor: string;
}

interface Rolled {
  total: number;
  /** The total with every die on its top face. */
  highest: number;
  results: number[];
  /** The formula with what its dice showed, such as `2d6+1 (3, 4)`. */
  shown: string;
}

export interface ThrownMagicDie {
  result: number;
  source: "own" | "item" | "aether";
  burnt: boolean;
}

/** What an action is resolved with, beside the world. */
interface Circumstances {
  dice: DiceSource;
  newId: () => string;
  ruleset: Ruleset;
  library: Library;
  /** The omens that have been spent on it, in order. */
  omens: readonly Omen[];
}

/** The course of one action: the draft that rules change, the dice they throw and the story they tell. */
export class Resolution {
  readonly steps: Step[] = [];
  readonly throws: (Throw & { secret: boolean })[] = [];
  readonly events: HookEvent[] = [];
  /** What an omen could still change. */
  readonly openings: Opening[] = [];
  readonly magicDice: ThrownMagicDie[] = [];
  d20: number | null = null;
  success: boolean | null = null;
  targetNumber: number | null = null;
  offer: Offer | null = null;
  ask: Ask | null = null;
  /** The action had no target or attacker, and naming one later could still change it. */
  lacksOther = false;
  /** An enemy was hurt or left the fight, so morale may be due once the rest is settled. */
  enemiesShaken = false;

  readonly newId: () => string;
  readonly ruleset: Ruleset;
  readonly library: Library;
  readonly omens: readonly Omen[];
  private readonly dice: DiceSource;
  private readonly actors: Map<string, ActorState>;

  constructor(
    readonly world: World,
    { dice, newId, ruleset, library, omens }: Circumstances,
  ) {
    [this.dice, this.newId, this.ruleset, this.library, this.omens] = [dice, newId, ruleset, library, omens];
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
  async roll(die: string, typed: string, { secret = false, maximize = false } = {}): Promise<Rolled> {
    const name = secret ? die : throwName(die, this.omens);
    if (this.throws.some((thrown) => thrown.name === name)) throw new Error(`Two throws are named "${name}".`);
    const formula = parseFormula(typed);
    const { text, faces } = formula;
    const results = maximize || faces.length === 0 ? faces : await this.dice(name, faces, secret);
    if (results !== faces) {
      this.throws.push({ name, faces, results, secret });
      if (!secret && REROLLABLE.includes(die)) this.openings.push({ use: "reroll", actor: null, die });
    }
    const isPlain = results.length === 0 || (results.length === 1 && /^\d*d\d+$/.test(text));
    const shown = isPlain ? text : `${text} (${results.join(", ")})`;
    return { total: formula.total(results), highest: formula.total(faces), results, shown };
  }

  async rollD20(): Promise<number> {
    this.d20 = (await this.roll("test", "d20")).total;
    return this.d20;
  }

  /** The omens spent on a use, by one actor if one is given. */
  spent(use: OmenUse, actor?: ActorState): Omen[] {
    return this.omens.filter((omen) => omen.use === use && (!actor || omen.actor === actor.uuid));
  }

  /** Notes that an omen of this actor's could change the result. */
  open(use: OmenUse, actor: ActorState | null | undefined): void {
    if (actor?.type === "borg") this.openings.push({ use, actor: actor.uuid });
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
