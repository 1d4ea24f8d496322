// The Foundry CLI ships no typings. These cover what the build uses.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, pack: string): Promise<void>;
  export function extractPack(
    pack: string,
    destination: string,
    options: { transformEntry(entry: Record<string, unknown>): false },
  ): Promise<void>;
}
