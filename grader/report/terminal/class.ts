// What `grade` prints about a class.

import type { Course } from '../../course/course.ts';
import type { Changes } from '../../gradebook/changes.ts';
import type { Concern } from '../../gradebook/concerns.ts';
import { groupFailures } from '../../gradebook/failures.ts';
import type { Results, StudentResult } from '../../gradebook/results.ts';
import type { Statistics } from '../../gradebook/statistics.ts';
import type { Term } from '../../gradebook/term.ts';
import type { Status } from '../../judge/verdict.ts';
import { describeChange, describeDetails, firstFew, maxText, nameOf, scoreText, tagsOf } from '../class-words.ts';
import { headlineOf } from '../headline.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { gradeMessages } from '../wording/grade.ts';
import { hang, padEnd, padStart, paragraphs, printableLine, truncate, widthOf, wrap } from './layout.ts';
import { type Screen, statusMark } from './screen.ts';

const MARKS_IN_GROUP = 4;
const MAX_NAME_WIDTH = 28;
const MAX_LISTED = 8;
const MAX_MISTAKES = 5;

/** A heading with its items below it, or nothing when there are none. */
function renderList(heading: string, items: string[], { colours, width }: Screen): string[] {
  if (items.length === 0) return [];
  return [...wrap(colours.bold(heading), width), ...items.flatMap((item) => hang('  ', printableLine(item), width))];
}

export function renderScores({ course, students }: Results, screen: Screen): string[] {
  const { colours, language, width } = screen;
  const m = gradeMessages[language];
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  const names = students.map((student) => printableLine(nameOf(student)));
  const nameWidth = Math.min(MAX_NAME_WIDTH, Math.floor(width / 2), widest(names));
  const scoreWidth = widest([m.total, ...students.map(({ score, max }) => scoreText(score, max))]);
  const row = (name: string, score: string, rest: string): string[] =>
    hang(`${padEnd(truncate(name, nameWidth), nameWidth)}  ${padStart(score, scoreWidth)}  `, rest, width);

  const rows = students.flatMap((student, index) => {
    const marks = student.exercises.map(
      ({ status }, at) => (at > 0 && at % MARKS_IN_GROUP === 0 ? ' ' : '') + statusMark(status, screen),
    );
    return row(
      names[index] as string,
      scoreText(student.score, student.max),
      `${marks.join('')}  ${tagsOf(student, language).join(', ')}`,
    );
  });
  const ids = course.exercises.map(({ id }) => printableLine(id));
  const statuses = new Set(students.flatMap(({ exercises }) => exercises.map(({ status }) => status)));
  const legend = Object.entries(feedbackMessages[language].status).flatMap(([status, word]) =>
    statuses.has(status as Status) ? `${statusMark(status as Status, screen)} ${colours.dim(word)}` : [],
  );
  const heading = row('', m.total, ids.length > 2 ? `${ids[0]} … ${ids.at(-1)}` : ids.join(' '));
  return paragraphs([...heading.map((line) => colours.dim(line)), ...rows], wrap(legend.join('  '), width));
}

export function renderStatistics(
  { students }: Results,
  { mean, median, scored }: Statistics,
  screen: Screen,
): string[] {
  if (scored < 2) return [];
  const max = students[0]?.max ?? 0;
  const { averages } = gradeMessages[screen.language];
  return wrap(averages(scored, scoreText(mean, max), scoreText(median, max), maxText(max)), screen.width);
}

/** The first entries of the report's list. */
export function renderMistakes(course: Course, results: Results, screen: Screen): string[] {
  if (results.students.filter(({ submitted }) => submitted).length < 2) return [];
  const m = gradeMessages[screen.language];
  const commonest = groupFailures(results).slice(0, MAX_MISTAKES);
  const lines = commonest.map(({ exercise, inCommon, students }) => {
    const { text } = headlineOf(inCommon, course.exercise(exercise).mistakes, screen.language);
    return `${exercise}  ${m.students(students.length)}: ${text}`;
  });
  return renderList(m.commonMistakes, lines, screen);
}

export function renderConcerns(concerns: Concern[], screen: Screen): string[] {
  const { language } = screen;
  const lists = concerns.map(({ kind, items }) => {
    const lines = items.map(({ student, details }) =>
      [student && nameOf(student), firstFew(describeDetails(details, language), 3, language).join(', ')]
        .filter(Boolean)
        .join(': '),
    );
    return renderList(gradeMessages[language].concern[kind], firstFew(lines, MAX_LISTED, language), screen);
  });
  return paragraphs(...lists);
}

export function renderTwins({ rows }: Term, screen: Screen): string[] {
  const m = gradeMessages[screen.language];
  const pairs = rows.flatMap(({ person, twins }) => (twins.length > 0 ? `${nameOf(person)}: ${twins.join(', ')}` : []));
  return renderList(
    m.twins,
    pairs.length > 0 ? [...firstFew(pairs, MAX_LISTED, screen.language), m.twinsAdvice] : [],
    screen,
  );
}

/** Every changed score is listed, however many there are. */
export function renderChanges({ changed, added, absent, skipped, kept, retired }: Changes, screen: Screen): string[] {
  const { language, width } = screen;
  const m = gradeMessages[language];
  const changes = changed.map((change) => `${nameOf(change.student)}: ${describeChange(change, language).join(', ')}`);
  const named = (students: StudentResult[]): string =>
    firstFew(students.map(nameOf), 2 * MAX_LISTED, language).join(', ');
  const carried = [
    ...(skipped.length > 0 ? [`${m.skipped}: ${skipped.join(', ')}`] : []),
    ...(absent.length > 0 ? [`${m.absent}: ${named(absent)}`] : []),
  ];
  const standing = kept.map(({ student, exercises }) => `${nameOf(student)}: ${exercises.join(', ')}`);
  return paragraphs(
    changes.length > 0 ? renderList(m.changed, changes, screen) : wrap(m.nothingChanged, width),
    renderList(m.added, added.length > 0 ? [named(added)] : [], screen),
    renderList(m.carried, carried, screen),
    renderList(m.faultKept, standing, screen),
    retired.length > 0 ? wrap(printableLine(m.retired(retired.join(', '))), width) : [],
  );
}
