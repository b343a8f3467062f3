import type { Course } from '../course/course.ts';
import { isEdition } from '../judge/stored-suite.ts';
import { cliMessages } from '../text/messages/cli.ts';
import { specMessages } from '../text/messages/spec.ts';
import { problem } from '../text/problem.ts';

/** An author's commands need the solutions, and must never put any into an edition. */
export function refuseEdition(course: Course): void {
  if (isEdition(course)) throw problem(specMessages, (m) => m.noSolutions);
}

/** The ids of a full course that has something to verify or hand out. */
export function exercisesOf(course: Course): string[] {
  refuseEdition(course);
  if (course.ids.length === 0) throw problem(cliMessages, (m) => m.noExercises);
  return course.ids;
}
