import type { Language } from '../base/language.ts';
import type { Cause, Diagnosis, Wording } from './cause.ts';
import { importedExerciseFails } from './causes/imported-exercise-fails.ts';
import { IN_THE_ANSWERS, IN_THE_CODE } from './causes/index.ts';
import type { Clues } from './clues.ts';
import { findKnownMistake } from './known-mistakes.ts';

/** Names the cause of a failure. A wrong diagnosis is worse than none. */
export function diagnose(clues: Clues): Diagnosis | undefined {
  const inTheCode = firstOf(IN_THE_CODE, clues);
  if (inTheCode || clues.answers.every(({ passed }) => passed)) return inTheCode;
  const id = findKnownMistake(clues);
  if (id !== undefined) return { id, authored: true };
  // A broken rule says by itself what is wrong.
  if (clues.answers.some(({ got }) => got.kind === 'broke')) return undefined;
  const found = firstOf(IN_THE_ANSWERS, clues);
  return found && clues.areMeasures && clues.wrongFields.length > 0 ? { ...found, ofMeasure: true } : found;
}

function firstOf(causes: Cause[], clues: Clues): Diagnosis | undefined {
  for (const { id, find } of causes) {
    const details = find(clues);
    if (details) return { id, ...details };
  }
  return undefined;
}

/** The fields of a record that are right on every case. No cause, but it tells a student where not to look. */
export function findRightFields({ fields, wrongFields, areMeasures }: Clues): string[] {
  return wrongFields.length > 0 && !areMeasures
    ? fields.filter((field) => !wrongFields.includes(field)).map(({ name }) => name)
    : [];
}

/** How an automatic cause is put to a reader. */
export function wordingOf(id: string, language: Language): Wording<object> | undefined {
  return [importedExerciseFails, ...IN_THE_CODE, ...IN_THE_ANSWERS].find((cause) => cause.id === id)?.[language];
}
