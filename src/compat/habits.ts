/** Foundry's hotbar, drags and plain windows, where the types overflow, or describe one version alone. */

import type { Context, Parts } from "./applications.ts";

export interface Panel {
  readonly element: HTMLElement;
  readonly rendered: boolean;
  render(options?: { force?: boolean; parts?: string[] }): Promise<unknown>;
  _prepareContext(options: object): Promise<Context>;
  _onFirstRender(context: Context, options: object): Promise<void>;
  _onRender(context: Context, options: object): Promise<void>;
}

const { api, ux } = foundry.applications as any;

export const CorePanel: { new (): Panel; DEFAULT_OPTIONS: object; PARTS: Parts } = api.HandlebarsApplicationMixin(
  api.ApplicationV2,
);

/** What is being dragged. Any page may have written it, so nothing in it is taken on trust. */
export function dragData(event: DragEvent): Record<string, unknown> {
  return { ...ux.TextEditor.implementation.getDragEventData(event) };
}

/** Empty with no scene, or with the canvas switched off, which the types do not allow for. */
export function selectedActors(): Actor.Implementation[] {
  const tokens: { actor: Actor.Implementation | null }[] = (canvas as any)?.tokens?.controlled ?? [];
  return [...new Set(tokens.flatMap(({ actor }) => actor ?? []))];
}

/** On v14 an effect without a duration has no icon on its token unless it asks for one. */
export function alwaysShowStatusIcons(): void {
  const ALWAYS = 2;
  if (game.release.generation < 14) return;
  for (const status of CONFIG.statusEffects) Object.assign(status, { showIcon: ALWAYS });
}
