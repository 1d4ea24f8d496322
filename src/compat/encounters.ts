/** As in `documents.ts`, the types want literals where these get data that is known only at run time. */

export async function createActors(sources: object[]): Promise<void> {
  await (Actor.implementation as any).createDocuments(sources, { keepId: true, keepEmbeddedIds: true });
}

/** The type of a linked document, without loading it from its pack; `null` for a dead or malformed link. */
export function linkedType(uuid: string): string | null {
  try {
    return (fromUuidSync as any)(uuid)?.type ?? null;
  } catch {
    return null;
  }
}
