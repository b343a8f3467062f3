import type { Cause, Diagnosis } from '../cause.ts';

/** It takes two verdicts to see this, so `judge/imports.ts` finds it. */
export const importedExerciseFails: Omit<Cause<{ name: string }>, 'find'> = {
  id: 'imported-exercise-fails',
  en: {
    label: 'An imported exercise fails',
    explain: ({ name }) =>
      `This file imports ${name}, which does not pass yet. Fix ${name} first: this exercise may then pass as it is.`,
  },
  ja: {
    label: 'import した演習が不合格',
    explain: ({ name }) =>
      `このファイルが import している ${name} が、まだ合格していません。先に ${name} を直しましょう。それだけでこの演習も合格するかもしれません。`,
  },
};

/** The exercise that a diagnosis points to, if it is this one. */
export const blamedImport = (diagnosis: Diagnosis | undefined): string | undefined =>
  diagnosis?.id === importedExerciseFails.id && !diagnosis.authored ? String(diagnosis.name) : undefined;
