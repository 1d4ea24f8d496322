/** A failure that the user can fix. Commands print its message without a stack trace. */
export class Problem extends Error {
  override name = "Problem";
}

/** Reports every fault at once, so that fixing ten of them does not take ten runs. */
export function failOn(faults: readonly string[], heading: string): void {
  if (faults.length > 0) throw new Problem([heading, ...faults.map((fault) => `  - ${fault}`)].join("\n"));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Ends a command that has failed. Only a failure that the user cannot fix gets a stack trace. */
export function exitWith(error: unknown): never {
  const expected = (error instanceof Error && error.name === "Problem") || codeOf(error)?.startsWith("ERR_PARSE_ARGS");
  console.error(expected ? messageOf(error) : error);
  process.exit(1);
}
