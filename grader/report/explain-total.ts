// How a student's total comes about, beyond the exercises' own scores.
import type { Language } from '../base/language.ts';
import { formatTime } from '../base/time.ts';
import type { StudentResult } from '../gradebook/results.ts';
import type { Block } from './blocks.ts';
import { describeAdjustment, maxText, scoreText } from './class-words.ts';
import { pageMessages } from './wording/pages.ts';

/** One sentence for each thing that bears on the total. An adjustment's reason is for staff, and is left out. */
export function notesOnTotal(student: StudentResult, language: Language): string[] {
  const m = pageMessages[language];
  const { submitted, group, due, lateness, rawScore, max, manual = [], adjustments = [] } = student;
  const changes = adjustments
    .filter(({ exercise }) => !manual.some(({ id }) => id === exercise))
    .map((each) => describeAdjustment({ ...each, reason: '' }, language));
  const notes = [
    !submitted && m.notSubmitted,
    group && m.groupWork(group),
    ...manual.map(({ id, score, max }) =>
      score === null ? m.notMarkedYet(id, maxText(max)) : m.marked(id, scoreText(score, max), maxText(max)),
    ),
    due && m.ownDeadline(formatTime(due)),
    lateness && m.handedInLate(lateness.days, lateness.percent),
    changes.length > 0 && m.adjusted(changes.join(', ')),
    typeof rawScore === 'number' && m.rawScore(scoreText(rawScore, max)),
  ];
  return notes.flatMap((note) => note || []);
}

/** What staff wrote for the student to read. */
export const commentsTo = ({ comments = [] }: StudentResult, language: Language): string[] =>
  comments.map(({ exercise, text }) => pageMessages[language].comment(exercise, text));

export const explainTotal = (student: StudentResult, language: Language): Block[] => [
  ...commentsTo(student, language).map((text): Block => ({ kind: 'cause', text })),
  ...notesOnTotal(student, language).map((text): Block => ({ kind: 'note', text })),
];
