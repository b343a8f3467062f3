// The visible part of a suite as a file: what the students' edition ships, and what `check` caches in a full course.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Course } from '../course/course.ts';
import type { Exercise } from '../course/exercise.ts';
import { textSchema } from '../course/schema.ts';
import { valueSchema } from '../sandbox/outcome.ts';
import { decode } from '../text/decode.ts';
import { specMessages } from '../text/messages/spec.ts';
import { problem } from '../text/problem.ts';
import { inputJson, type Suite } from './suite.ts';

export const EDITION_ANSWERS_DIR = 'exercises/answers';

export const isEdition = (course: Course): boolean => existsSync(join(course.dir, EDITION_ANSWERS_DIR));

/** Grading and an author's commands need the solutions, and must never put any into an edition. */
export function refuseEdition(course: Course): void {
  if (isEdition(course)) throw problem(specMessages, (m) => m.noSolutions);
}

const answer = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('returned'), value: valueSchema }),
  z.object({ kind: z.literal('printed'), text: z.string() }),
  z.object({ kind: z.literal('threw') }),
]);

const storedSchema = z.object({
  format: z.literal(1),
  visible: z.array(
    z.object({
      name: textSchema.optional(),
      input: z.union([z.string(), z.record(z.string(), valueSchema)]),
      tolerance: z.object({ abs: z.number(), rel: z.number() }),
      expected: answer,
    }),
  ),
  fingerprints: z.array(z.object({ id: z.string(), noisy: z.boolean(), answers: z.array(answer) })),
});

/** Takes only the visible cases, whatever else the suite holds. */
export function serializeSuite({ visible, fingerprints }: Suite): string {
  return JSON.stringify({ format: 1, visible, fingerprints } satisfies z.input<typeof storedSchema>);
}

/** Undefined when the file is missing or damaged, or was made for other examples. */
export function readStoredSuite(path: string, exercise: Exercise): Suite | undefined {
  try {
    const { visible, fingerprints } = storedSchema.parse(JSON.parse(decode(readFileSync(path))), { jitless: true });
    const fits = exercise.examples.every(
      (example, index) => visible[index] && inputJson(visible[index]) === inputJson(example),
    );
    return fits ? { exercise, visible, hidden: [], fingerprints } : undefined;
  } catch {
    return undefined;
  }
}
