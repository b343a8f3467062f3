// The options of `grade`, checked.

import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Search } from '../../classroom/layout.ts';
import { type Roster, readRoster } from '../../classroom/roster.ts';
import { resolveId } from '../../course/course.ts';
import { cliMessages } from '../../text/messages/cli.ts';
import { gradeMessages } from '../../text/messages/grade.ts';
import { problem } from '../../text/problem.ts';
import type { Invocation } from '../invocation.ts';
import { isInside } from '../paths.ts';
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

export function requestOf(invocation: Invocation): Request {
  const { course, operands, options } = invocation;
  // One more than the cores, so that none idles while a process starts.
  const { only, as, column, jobs = String(availableParallelism() + 1) } = options;
  const path = invocation.existingPath(operands[0] as string);
  const out = OutputFolder.chosenIn(invocation);
  if (course.ids.length === 0) throw problem(cliMessages, (m) => m.noExercises);
  if (isInside(join(course.dir, 'exercises'), out.dir)) throw problem(gradeMessages, (m) => m.outIsPublic);
  if (!/^[1-9]\d{0,8}$/.test(jobs)) throw problem(gradeMessages, (m) => m.badJobs(jobs));
  if (as !== undefined && as !== 'student' && as !== 'class') throw problem(gradeMessages, (m) => m.badAs(as));
  if (column && !options.roster) throw problem(gradeMessages, (m) => m.columnNeedsRoster);

  // PowerShell passes `a,b` on as `a b`.
  const chosen = only && (only.match(/[^,、\s]+/g) ?? [only]).map((id) => resolveId(course, id));
  const rosterPath = options.roster && invocation.existingPath(options.roster);
  const roster = rosterPath
    ? { ...readRoster(invocation.shown(rosterPath), readFileSync(rosterPath), column), path: rosterPath }
    : undefined;
  return { path, out, ids: course.ids.filter((id) => !chosen || chosen.includes(id)), jobs: Number(jobs), as, roster };
}
