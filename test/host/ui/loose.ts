/** Documents, options and contexts are shaped by the system under test, so the host cannot know their types. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Loose = any;

export type Options = Record<string, Loose>;
