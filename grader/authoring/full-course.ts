import type { Course } from '../course/course.ts';
import { refuseEdition } from '../judge/stored-suite.ts';
import { cliMessages } from '../text/messages/cli.ts';
import { problem } from '../text/problem.ts';

/** The ids of a full course that has something to verify or hand out. */
export function exercisesOf(course: Course): string[] {
  refuseEdition(course);
  if (course.ids.length === 0) throw problem(cliMessages, (m) => m.noExercises);
  return course.ids;
}
