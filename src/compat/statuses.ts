export interface StatusEntry {
  id: string;
  name: string;
  img: string;
}

/** Offers our statuses, and of core's only those named. Assigning a fresh array is the one way that both versions take. */
export function replaceStatusEffects(ours: readonly StatusEntry[], keptFromCore: readonly string[]): void {
  const kept = keptFromCore.flatMap((id) => CONFIG.statusEffects.find((status) => status.id === id) ?? []);
  CONFIG.statusEffects = [...ours, ...kept];
}
