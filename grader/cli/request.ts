// What was typed for `grade` or `regrade`, checked.
import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { problem } from '../base/problem.ts';
import { exercisesOf, findAssignment, resolveAssignment, resolveIds } from '../course/course.ts';
import { READINGS } from '../downloads/readings.ts';
import type { Request } from '../gradebook/request.ts';
import type { Invocation } from './invocation.ts';
import { cliMessages } from './messages.ts';

export interface Typed {
  assignment?: string;
  path?: string;
}

export function gradesDir(invocation: Invocation): string {
  const { out } = invocation.options;
  return out ? invocation.path(out) : join(invocation.course.dir, 'grades');
}

export function requestOf(invocation: Invocation, typed: Typed): Request {
  const { course, options, screen } = invocation;
  // One more than the cores, so that none idles while a process starts.
  const { only, column, roster, jobs = String(availableParallelism() + 1) } = options;
  exercisesOf(course);
  const as = READINGS.find((reading) => reading === options.as);
  if (options.as && !as) throw problem(cliMessages, (m) => m.badAs(options.as as string, READINGS.join(', ')));
  if (!/^[1-9]\d{0,8}$/.test(jobs)) throw problem(cliMessages, (m) => m.badJobs(jobs));
  if (roster && statSync(invocation.existingPath(roster)).isDirectory())
    throw problem(cliMessages, (m) => m.notAFile(roster));
  if (column && !roster) throw problem(cliMessages, (m) => m.columnNeedsRoster);
  const takenForPath = typed.path && !typed.assignment && findAssignment(course, typed.path);
  if (takenForPath && !existsSync(invocation.path(typed.path as string)))
    throw problem(cliMessages, (m) => m.needsDownload(takenForPath.id));

  // PowerShell passes `a,b` on as `a b`.
  const chosen = only ? (only.match(/[^,、\s]+/g) ?? [only]).flatMap((id) => resolveIds(course, id)) : undefined;
  return {
    course,
    assignment: typed.assignment === undefined ? undefined : resolveAssignment(course, typed.assignment),
    path: typed.path === undefined ? undefined : invocation.existingPath(typed.path),
    as,
    out: gradesDir(invocation),
    only: chosen && course.ids.filter((id) => chosen.includes(id)),
    rosterPath: roster && invocation.existingPath(roster),
    column,
    merge: options.merge !== undefined,
    renamed: options.renamed !== undefined,
    jobs: Number(jobs),
    shown: screen.shown,
    commandWith: (changes, assignment = typed.assignment) =>
      commandLine([typed.path === undefined ? 'regrade' : 'grade', assignment, typed.path], { ...options, ...changes }),
  };
}

function commandLine(operands: (string | undefined)[], options: Record<string, string | undefined>): string {
  const flags = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));
  const words = [...operands, ...(flags.length > 0 ? ['--', ...flags] : [])];
  return ['npm', 'run', ...words.flatMap((word) => (word ? quoted(word) : []))].join(' ');
}

/** Double quotes suit every shell, unless it would expand something inside them. */
function quoted(word: string): string {
  if (/^[\p{L}\p{M}\p{N}_.,:+=/-]+$/u.test(word)) return word;
  return /["$`!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
