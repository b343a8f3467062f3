import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { findId } from '../../base/names.ts';
import type { Assignment } from '../../course/assignment.ts';
import { findAssignment, resolveId } from '../../course/course.ts';
import { totalOf } from '../../judge/score.ts';
import { paragraphs } from '../../report/terminal/layout.ts';
import { renderOverview } from '../../report/terminal/progress.ts';
import { renderAdvice, renderNotFound, renderStanding } from '../../report/terminal/student.ts';
import { checkWork, hasPassed, type Standing, startWork } from '../../student/work.ts';
import { isArchiveName } from '../../submission/archive.ts';
import type { ExitStatus, Operands } from '../command-table.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation, operands: Operands<'check'>): Promise<ExitStatus> {
  const { course, screen } = invocation;
  const { id, assignment, path } = targetOf(invocation, operands);
  const all = await checkWork(course, id === undefined ? assignment?.exercises : [id], path);
  const [first] = all as [Standing];
  const wasCreated = id !== undefined && path === undefined && startWork(course, first, screen.language);
  const exercises = all.map(({ verdict }) => verdict);

  if (invocation.json) {
    const terms = { assignment: assignment?.id, due: assignment?.due };
    invocation.printJson({ id: basename(first.root), ...terms, ...totalOf(exercises), exercises });
  } else if (id === undefined) invocation.print(renderOverview(course, assignment, all, screen));
  else {
    const advice = path === undefined ? renderAdvice(course, first, wasCreated, screen) : renderNotFound(first, screen);
    invocation.print(paragraphs(renderStanding(first, screen), advice));
  }
  return exitStatusOf(all);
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
): { id?: string; assignment?: Assignment; path?: string } {
  const { course } = invocation;
  if (typed === undefined) return {};
  const assignment = findAssignment(course, typed);
  if (assignment) return { assignment, path: typedPath && invocation.existingPath(typedPath) };
  if (typedPath !== undefined) return { id: resolveId(course, typed), path: invocation.existingPath(typedPath) };
  const path = invocation.path(typed);
  const isBareId = typed === basename(typed) && findId(typed, course.ids) !== undefined;
  if (isBareId || !existsSync(path)) return { id: resolveId(course, typed) };
  return statSync(path).isDirectory() || isArchiveName(path) ? { path } : { id: resolveId(course, typed), path };
}
