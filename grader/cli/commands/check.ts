import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { findId } from '../../base/names.ts';
import type { Assignment } from '../../course/assignment.ts';
import { findAssignment, resolveIds } from '../../course/course.ts';
import { totalOf } from '../../judge/score.ts';
import { hasVisibleFailure } from '../../pinpoint/pinpoint.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { renderOverview } from '../../report/terminal/progress.ts';
import { sentences } from '../../report/terminal/screen.ts';
import { renderAdvice, renderNotFound, renderStanding } from '../../report/terminal/student.ts';
import { renderHeadline } from '../../report/terminal/verdict.ts';
import { studentMessages } from '../../report/wording/student.ts';
import { copyProvided } from '../../student/provided-copies.ts';
import { checkWork, currentAmong, hasPassed, type Standing, startWork } from '../../student/work.ts';
import { isArchiveName } from '../../submission/archive.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'check'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const { ids, assignment, path } = targetOf(invocation, operands);
  const all = await checkWork(course, ids ?? assignment?.exercises, path);
  const current = currentAmong(all);
  const isInWork = ids !== undefined && path === undefined;
  const wasCreated = isInWork && startWork(course, current, screen.language);
  const editedCopies = isInWork ? copyProvided(course, all) : [];

  if (invocation.json) {
    const exercises = (await pinpointAll(all)).map(({ verdict }) => verdict);
    const terms = { assignment: assignment?.id, due: assignment?.due };
    invocation.printJson({ id: basename(current.root), ...terms, ...totalOf(exercises), exercises });
  } else if (ids === undefined) invocation.print(renderOverview(course, assignment, all, screen));
  else {
    // The verdict does not wait for the search for the line.
    const [first] = all as [Standing];
    const headline = hasVisibleFailure(first.verdict)
      ? renderHeadline(first.suite.exercise, first.verdict, screen)
      : [];
    if (headline.length > 0) invocation.print(headline);
    const found = await pinpointAll(all);
    const notes = editedCopies.map((copy) => studentMessages[screen.language].copyDiffers(screen.shown(copy)));
    const advice = isInWork
      ? renderAdvice(course, currentAmong(found), wasCreated, screen)
      : renderNotFound(current, screen);
    const lines = paragraphs(...found.map((each) => renderStanding(each, screen)), sentences(notes, screen), advice);
    invocation.print(lines.slice(headline.length));
  }
  return exitStatusOf(all);
}

async function pinpointAll(all: Standing[]): Promise<Standing[]> {
  const found: Standing[] = [];
  for (const standing of all) found.push(await standing.pinpointed());
  return found;
}

export function exitStatusOf(all: Standing[]): ExitStatus {
  if (all.some(({ verdict }) => verdict.status === 'ungraded')) return 2;
  return all.every(hasPassed) ? 0 : 1;
}

/**
 * A lone operand is an assignment, an exercise, or a path: to a folder of work, or to a file that is named after its
 * exercise.
 */
function targetOf(
  invocation: Invocation,
  { id: typed, path: typedPath }: Operands<'check'>,
): { ids?: string[]; assignment?: Assignment; path?: string } {
  const { course } = invocation;
  if (typed === undefined) return {};
  const assignment = findAssignment(course, typed);
  if (assignment) return { assignment, path: typedPath && invocation.existingPath(typedPath) };
  if (typedPath !== undefined) return { ids: resolveIds(course, typed), path: invocation.existingPath(typedPath) };
  const path = invocation.path(typed);
  const isBareId = typed === basename(typed) && [course.ids, course.files].some((names) => findId(typed, names));
  if (isBareId || !existsSync(path)) return { ids: resolveIds(course, typed) };
  return statSync(path).isDirectory() || isArchiveName(path) ? { path } : { ids: resolveIds(course, typed), path };
}
