// How terminals, sheets and pages all name students, scores and adjustments.

import type { Language } from '../base/language.ts';
import type { Person } from '../downloads/person.ts';
import type { Change, Changes } from '../gradebook/changes.ts';
import type { Detail } from '../gradebook/concerns.ts';
import type { Adjustment, StudentResult } from '../gradebook/results.ts';
import type { Trouble } from '../submission/trouble.ts';
import { roundScore } from '../values/points.ts';
import { causeOf } from './explain.ts';
import { gradeMessages } from './wording/grade.ts';

export const nameOf = ({ id, name }: Person): string => (name && name !== id ? `${name} (${id})` : id);

export const scoreText = (score: number | null | undefined, max: number): string =>
  typeof score === 'number' ? String(roundScore(score, max)) : '?';

export const maxText = (max: number): string => scoreText(max, max);

export const dateOf = (timestamp = ''): string => `${timestamp.slice(0, 16).replace('T', ' ')} UTC`;

/** What to know when reading a student's total. */
export function tagsOf(
  { state, late, score, rawScore, max }: Pick<StudentResult, 'state' | 'late' | 'score' | 'rawScore' | 'max'>,
  language: Language,
): string[] {
  const m = gradeMessages[language];
  const tags = [
    state !== 'graded' && m.state[state],
    late && m.late,
    score !== null && rawScore === null && m.byHand,
    score !== null && typeof rawScore === 'number' && m.before(scoreText(rawScore, max)),
  ];
  return tags.flatMap((tag) => tag || []);
}

export function describeAdjustment({ exercise, kind, amount, reason }: Adjustment, language: Language): string {
  const change = {
    override: `→ ${amount}`,
    penalty: `−${amount}`,
    'percent-penalty': `−${amount}%`,
    bonus: `+${amount}`,
  }[kind];
  return `${exercise ?? gradeMessages[language].total} ${change}${reason && ` (${reason})`}`;
}

export function describeChange({ exercises, total }: Changes['changed'][number], language: Language): string[] {
  const arrow = (label: string, { before, after, max }: Change): string =>
    `${label} ${scoreText(before, max)} → ${scoreText(after, max)}`;
  return [...exercises.map((exercise) => arrow(exercise.id, exercise)), arrow(gradeMessages[language].total, total)];
}

export function describeDetails(details: Detail[], language: Language): string[] {
  const describe = (trouble: Trouble): string => (trouble.path ? `${trouble.path}: ` : '') + causeOf(trouble, language);
  return [...new Set(details.map((detail) => (typeof detail === 'string' ? detail : describe(detail))))];
}

/** The first few items, and then how many more there are. */
export function firstFew(items: string[], most: number, language: Language): string[] {
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), gradeMessages[language].andMore(items.length - most)];
}
