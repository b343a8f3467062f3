// Failed cases and code are most of a result's size, so they stay compressed until a page or a replay needs them.
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import type { Judgement } from '../judge/judge.ts';
import { exerciseResultSchema } from '../judge/result.ts';

const evidenceSchema = z.object({
  exercises: z.array(exerciseResultSchema),
  sources: z.record(z.string(), z.string()),
});

export const packEvidence = (judgement: Judgement): string =>
  gzipSync(JSON.stringify(judgement), { level: 1 }).toString('base64');

export const unpackEvidence = (packed: string): Judgement =>
  evidenceSchema.parse(JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString()));
