/** Documents, options and contexts are shaped by the system under test, so the host cannot know their types. */
export type Loose = any;

export type Options = Record<string, Loose>;
