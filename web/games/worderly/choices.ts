import type { DifficultyId, WizardId, WorderlyMode, WorderlyRules } from "../../../client/generated/types.ts";
import { readSaved } from "../../state/saved.ts";

export interface Choices {
  readonly mode: WorderlyMode;
  readonly rules: WorderlyRules;
  readonly difficulty: DifficultyId;
  readonly wizard: WizardId;
}

export const CHOICES_KEY = "worderly.choices";

/** Kinder than the API's defaults, which are the original game's. */
export const FIRST_CHOICES: Choices = {
  mode: "HEART_POINTS",
  rules: "FORGIVING",
  difficulty: "SIMPLE_SCROLL",
  wizard: "FYASPELLA",
};

/** Undefined until the player has chosen something on this device. */
export function chosenRules(): WorderlyRules | undefined {
  return readSaved<Choices>(CHOICES_KEY)?.rules;
}
