import { foldText } from '@belle-heure/locale';

/** Each choice, with the folded words that name it. */
export type Choices<Choice> = readonly (readonly [Choice, RegExp])[];

export function choiceIn<Choice>(choices: Choices<Choice>): (text: string) => Choice | null {
  return (text) => {
    const folded = foldText(text);
    return choices.find(([, words]) => words.test(folded))?.[0] ?? null;
  };
}

export const parseYesNo = choiceIn([
  [true, /^(oui|o|yes|y|vrai|true|1|x|ok|accepte|accord|bloquee?|blocked|opt ?in)$/],
  [false, /^(non|n|no|faux|false|0|refus|refuse|opt ?out)$/],
]);
