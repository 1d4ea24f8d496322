/** The server decides which Foundry it stands in for, and says so in the bundle. */
declare const HOST_GENERATION: 13 | 14;

export const generation: 13 | 14 = HOST_GENERATION;
