// What Gradescope tells an autograder about a submission.
import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { readTime } from '../../base/time.ts';
import { type Assignment, type Lateness, latenessOf } from '../../course/assignment.ts';

const deadlineSchema = z.object({ due_date: z.string().nullish() }).nullish();
const metadataSchema = z.object({
  created_at: z.string(),
  assignment: deadlineSchema,
  users: z.array(z.object({ assignment: deadlineSchema })).default([]),
});

/** The deadline is the course's, unless Gradescope gives the student a later one. With no time, nothing is late. */
export function latenessIn(path: string, assignment: Assignment): Lateness | undefined {
  if (!assignment.due || !existsSync(path)) return undefined;
  const metadata = metadataSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  const handedIn = readTime(metadata.created_at);
  const usual = metadata.assignment?.due_date;
  const extensions = metadata.users
    .flatMap((user) => user.assignment?.due_date ?? [])
    .filter((due) => usual && Date.parse(due) > Date.parse(usual))
    .filter((due) => Date.parse(due) > Date.parse(assignment.due as string))
    .sort((a, b) => Date.parse(b) - Date.parse(a));
  return handedIn ? latenessOf(assignment, handedIn, extensions[0] && readTime(extensions[0])) : undefined;
}
