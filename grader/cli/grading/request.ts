// The options of `grade`, checked.

import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isInside } from '../../base/paths.ts';
import { problem } from '../../base/problem.ts';
import { exercisesOf, resolveId } from '../../course/course.ts';
import type { Search } from '../../downloads/layout.ts';
import { type Roster, readRoster } from '../../gradebook/roster.ts';
import { gradeMessages } from '../../report/wording/grade.ts';
import type { Invocation } from '../invocation.ts';
import { OutputFolder } from './output-folder.ts';

export interface Request {
  path: string;
  out: OutputFolder;
  /** In course order. */
  ids: string[];
  jobs: number;
  as: Search['as'];
  roster?: Roster & { path: string };
}

export function requestOf(invocation: Invocation, typed: string): Request {
  const { course, options } = invocation;
  // One more than the cores, so that none idles while a process starts.
  const { only, as, column, jobs = String(availableParallelism() + 1) } = options;
  const path = invocation.existingPath(typed);
  const out = OutputFolder.chosenIn(invocation);
  exercisesOf(course);
  if (isInside(join(course.dir, 'exercises'), out.dir)) throw problem(gradeMessages, (m) => m.outIsPublic);
  if (!/^[1-9]\d{0,8}$/.test(jobs)) throw problem(gradeMessages, (m) => m.badJobs(jobs));
  if (as !== undefined && as !== 'student' && as !== 'class') throw problem(gradeMessages, (m) => m.badAs(as));
  if (column && !options.roster) throw problem(gradeMessages, (m) => m.columnNeedsRoster);

  // PowerShell passes `a,b` on as `a b`.
  const chosen = only && (only.match(/[^,、\s]+/g) ?? [only]).map((id) => resolveId(course, id));
  const rosterPath = options.roster && invocation.existingPath(options.roster);
  const roster = rosterPath
    ? { ...readRoster(invocation.screen.shown(rosterPath), readFileSync(rosterPath), column), path: rosterPath }
    : undefined;
  return { path, out, ids: course.ids.filter((id) => !chosen || chosen.includes(id)), jobs: Number(jobs), as, roster };
}
