// The visible part of a suite as a file: what the students' edition ships, and what `check` caches in a full course.
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { decode } from '../base/decode.ts';
import type { Exercise } from '../course/exercise.ts';
import { textSchema } from '../course/words.ts';
import { answerSchema, valueSchema } from '../values/answer.ts';
import { DEFAULT_TOLERANCE, type Tolerance } from '../values/tolerance.ts';
import { caseOf, type Suite, suiteOf } from './suite.ts';

const FORMAT = 2;

const storedSchema = z.object({
  format: z.literal([1, FORMAT]),
  visible: z.array(
    z.object({
      name: textSchema.optional(),
      input: valueSchema,
      tolerance: z.object({ abs: z.number(), rel: z.number(), isDefault: z.literal(true).optional() }),
      expected: answerSchema,
    }),
  ),
  fingerprints: z.array(z.object({ id: z.string(), noisy: z.boolean(), answers: z.array(answerSchema) })),
});

/** Takes only the visible cases, whatever else the suite holds. */
export function serializeSuite({ visible, fingerprints }: Suite): string {
  const cases = visible.map(({ name, input, tolerance, expected }) => ({ name, input, tolerance, expected }));
  return JSON.stringify({ format: FORMAT, visible: cases, fingerprints } satisfies z.input<typeof storedSchema>);
}

/** Undefined when the file is missing or damaged, or was made for other examples. */
export function readStoredSuite(path: string, exercise: Exercise): Suite | undefined {
  try {
    const stored = storedSchema.parse(JSON.parse(decode(readFileSync(path))), { jitless: true });
    const visible = stored.visible.map((each) => {
      const tolerance = stored.format === 1 ? toleranceOfFormat1(each.tolerance, exercise) : each.tolerance;
      return caseOf(exercise, { ...each, tolerance }, each.expected);
    });
    const { examples, contract } = exercise;
    const fits = examples.every(({ input }, index) => visible[index]?.encoded === contract.encode(input));
    return fits ? suiteOf(exercise, visible, [], stored.fingerprints) : undefined;
  } catch {
    return undefined;
  }
}

/** Format 1 does not say whether the author set a tolerance. */
function toleranceOfFormat1(stored: Tolerance, { tolerance }: Exercise): Tolerance {
  const looksDefault = stored.abs === DEFAULT_TOLERANCE.abs && stored.rel === DEFAULT_TOLERANCE.rel;
  return looksDefault && tolerance.isDefault ? DEFAULT_TOLERANCE : stored;
}
