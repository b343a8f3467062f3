// Failed cases and code are most of a result's size, so they stay compressed until a page or a replay needs them.
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { problem } from '../base/problem.ts';
import type { Judgement } from '../judge/verdict.ts';
import { verdictSchema } from '../judge/verdict.ts';
import { gradebookMessages } from './messages.ts';
import type { Student } from './results.ts';

const evidenceSchema = z.object({
  exercises: z.array(verdictSchema),
  sources: z.record(z.string(), z.string()),
});

export const packEvidence = (judgement: Judgement): string =>
  gzipSync(JSON.stringify(judgement), { level: 1 }).toString('base64');

/** A student's evidence, by run. That of `freshRun` has never left this process, so it needs no checking. */
export function unpackEvidence({ id, evidence = {} }: Student, freshRun?: number): Map<number, Judgement> {
  const unpack = ([run, packed]: [string, string]): [number, Judgement] => {
    const data = JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());
    return [Number(run), Number(run) === freshRun ? data : evidenceSchema.parse(data)];
  };
  try {
    return new Map(Object.entries(evidence).map(unpack));
  } catch {
    throw problem(gradebookMessages, (m) => m.damagedEvidence(id));
  }
}
