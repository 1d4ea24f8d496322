/** Empty with no scene, or with the canvas switched off, which the types do not allow for. */
export function selectedActors(): Actor.Implementation[] {
  const tokens: { actor: Actor.Implementation | null }[] = (canvas as any)?.tokens?.controlled ?? [];
  return [...new Set(tokens.flatMap(({ actor }) => actor ?? []))];
}
