// How terminals, sheets and pages all name students, scores and adjustments.

import type { Language } from '../base/language.ts';
import type { Detail } from '../gradebook/attention.ts';
import type { Adjustment, Person, Student } from '../gradebook/results.ts';
import type { Trouble } from '../judge/verdict.ts';
import { roundScore } from '../values/points.ts';
import { feedbackMessages } from './wording/feedback.ts';
import { gradeMessages } from './wording/grade.ts';

export const nameOf = ({ id, name }: Person): string => (name && name !== id ? `${name} (${id})` : id);

export const scoreText = (score: number | null | undefined, max: number): string =>
  typeof score === 'number' ? String(roundScore(score, max)) : '?';

export const maxText = (max: number): string => scoreText(max, max);

export const dateOf = (timestamp = ''): string => `${timestamp.slice(0, 16).replace('T', ' ')} UTC`;

/** What to know when reading a student's total. */
export function remarksOn(
  { state = 'graded', late, rawScore, max }: Pick<Student, 'state' | 'late' | 'rawScore' | 'max'>,
  language: Language,
): string[] {
  const m = gradeMessages[language];
  const remarks = [
    state !== 'graded' && m.state[state],
    late && m.late,
    rawScore !== undefined && m.before(scoreText(rawScore, max)),
  ];
  return remarks.flatMap((remark) => remark || []);
}

export function describeAdjustment({ exercise, kind, amount, reason }: Adjustment, language: Language): string {
  const change = { override: `→ ${amount}`, penalty: `−${amount}`, 'percent-penalty': `−${amount}%` }[kind];
  return `${exercise ?? gradeMessages[language].total} ${change}${reason && ` (${reason})`}`;
}

export function describeDetails(details: Detail[], language: Language): string[] {
  const describe = ({ path, limit, detail }: Trouble): string =>
    (path ? `${path}: ` : '') + (limit ? feedbackMessages[language].overLimit[limit.name](limit.most) : detail);
  return [...new Set(details.map((detail) => (typeof detail === 'string' ? detail : describe(detail))))];
}

/** The first few items, and then how many more there are. */
export function firstFew(items: string[], most: number, language: Language): string[] {
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), gradeMessages[language].andMore(items.length - most)];
}
