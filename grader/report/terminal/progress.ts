// How a student stands on an assignment, or on the whole course.
import { inLanguage } from '../../base/language.ts';
import { formatTime } from '../../base/time.ts';
import { type Assignment, latenessOf } from '../../course/assignment.ts';
import type { Course } from '../../course/course.ts';
import type { Zipped } from '../../student/hand-in.ts';
import { firstUnfinished, hasPassed, type Standing } from '../../student/work.ts';
import { studentMessages } from '../wording/student.ts';
import { indent, paragraphs, printable, printableLine, wrap } from './layout.ts';
import { type Screen, sentence } from './screen.ts';
import { renderNextExercise } from './student.ts';
import { renderHanamaru, renderNextSteps, renderProgress, renderProgressBar } from './verdict.ts';

export function renderOverview(
  course: Course,
  assignment: Assignment | undefined,
  all: Standing[],
  screen: Screen,
): string[] {
  const m = studentMessages[screen.language];
  const next = firstUnfinished(all)?.verdict.id;
  const done = assignment ? renderNextSteps(m.readyToHandIn, [[`handin ${assignment.id}`]], screen) : [m.courseDone];
  return paragraphs(
    renderStandings(course, assignment, all, screen),
    next ? renderNextExercise(course, next, [['watch', m.forWatch]], screen) : paragraphs(renderHanamaru(screen), done),
  );
}

export function renderHandIn(
  course: Course,
  assignment: Assignment | undefined,
  all: Standing[],
  zipped: Zipped | undefined,
  screen: Screen,
): string[] {
  const m = studentMessages[screen.language];
  const standings = renderStandings(course, assignment, all, screen);
  const unfinished = all.filter((each) => !hasPassed(each)).map(({ verdict }) => verdict.id);
  if (!zipped) return paragraphs(standings, renderNextSteps(m.nothingToHandIn, [[`check ${unfinished[0]}`]], screen));
  return paragraphs(
    standings,
    unfinished.length > 0 ? sentence(m.notAllPass(unfinished.join(', ')), screen) : [],
    sentence(m.zipped(zipped.files.join(', ')), screen),
    [...sentence(m.uploadIt, screen), ...indent([screen.colours.cyan(printableLine(screen.shown(zipped.path)))])],
  );
}

function renderStandings(
  course: Course,
  assignment: Assignment | undefined,
  all: Standing[],
  screen: Screen,
): string[] {
  const { title } = assignment ?? course.settings;
  const heading = [assignment?.id, title && inLanguage(title, screen.language)].filter(Boolean).join('  ');
  return paragraphs(
    [
      ...(heading ? wrap(screen.colours.bold(printable(heading)), screen.width) : []),
      ...(assignment ? renderTerms(assignment, screen) : []),
    ],
    renderProgress(all, screen),
    [renderProgressBar(all.filter(hasPassed).length, all.length, screen)],
  );
}

/** The deadline, what lateness costs, and what staff will mark. */
function renderTerms(assignment: Assignment, screen: Screen): string[] {
  const m = studentMessages[screen.language];
  const { due, percentPerDay, manual } = assignment;
  const terms = [
    due && m.due(formatTime(due), !!latenessOf(assignment, new Date().toISOString())?.days),
    percentPerDay > 0 && m.latenessCosts(percentPerDay),
    ...Object.entries(manual).map(([item, points]) => m.markedByStaff(item, points)),
  ];
  return terms.flatMap((term) => (term ? sentence(term, screen) : []));
}
