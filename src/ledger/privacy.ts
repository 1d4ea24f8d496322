import type { Line } from "../rules/common/line.ts";
import { GM_ONLY, type Step } from "../rules/common/resolution.ts";
import type { Card, Mode } from "./card.ts";

export interface Viewer {
  isGM: boolean;
  /** Whether they may open that actor's whole sheet. */
  observes(uuid: string): boolean;
  owns(uuid: string): boolean;
}

/** Someone with no rights at all, for whom a message's stored content is written. */
export const STRANGER: Viewer = { isGM: false, observes: () => false, owns: () => false };

export function maySee(viewer: Viewer, audience: string | null | undefined): boolean {
  return !audience || viewer.isGM || (audience !== GM_ONLY && viewer.observes(audience));
}

/** What a viewer reads for a step: the step, its cover, or nothing. */
export function lineFor(viewer: Viewer, step: Step): Line | null {
  return maySee(viewer, step.audience) ? step.line : (step.cover ?? null);
}

export interface Recipients {
  whisper: string[];
  blind: boolean;
}

/** Who gets a message that `author` writes for `roller`. A self roll that someone else writes is private to the GMs. */
export function recipientsOf(mode: Mode, roller: string, author: string, gms: readonly string[]): Recipients {
  if (mode === "public") return { whisper: [], blind: false };
  if (mode === "blind") return { whisper: [...gms], blind: true };
  if (mode === "self" && author === roller) return { whisper: [roller], blind: false };
  return { whisper: [...new Set([...gms, roller])], blind: false };
}

/** A card with nothing on it for players, such as a reaction, goes to the GMs whatever the roller's mode. */
export function modeOf({ mode, steps }: Pick<Card, "mode" | "steps">): Mode {
  const tellsPlayers = steps.some((step) => step.kind !== "title" && lineFor(STRANGER, step));
  return mode === "public" && !tellsPlayers ? "gm" : mode;
}
