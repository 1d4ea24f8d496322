type Step = (previous: any) => unknown;

/**
 * One belief about Foundry. Each step is a plain function for the console of that user's page, in a world of the
 * fixture system. They run in the order written, and each is given what the one before returned.
 */
export interface Check {
  name: string;
  /** `#n` is an issue of foundryvtt/foundryvtt; "types" is League-of-Foundry-Developers/foundry-vtt-types. */
  source: string;
  steps: { gm?: Step; player1?: Step; gm2?: Step; gmAgain?: Step };
  /** What the last step returns. */
  gives: unknown | ((generation: number) => unknown);
  /** What Foundry logs, or lets pass, and the host reports as a fault. */
  fault?: RegExp;
}
