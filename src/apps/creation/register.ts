import { openSheet } from "../../compat/applications.ts";
import { createCharacter, fillCharacter } from "../../engine/new-character.ts";

export interface WizardOptions {
  ruleset?: "borg" | "glog";
  /** A blank sheet to fill, in place of a new actor. */
  onto?: Actor.Implementation;
}

export async function openWizard({ ruleset, onto }: WizardOptions = {}): Promise<void> {
  await (onto ? fillCharacter(onto) : openSheet(await createCharacter({ ruleset })));
}

export function registerCreation(): void {}
