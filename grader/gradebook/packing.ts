// Code and failed cases are most of a gradebook's size, so they stay compressed until they are needed.
import { gunzipSync, gzipSync } from 'node:zlib';
import type * as z from 'zod';
import { problem } from '../base/problem.ts';
import { type Judgement, judgementSchema } from '../judge/verdict.ts';
import type { Student } from './gradebook.ts';
import { gradebookMessages } from './messages.ts';

export const packBytes = (bytes: Buffer | string): string => gzipSync(bytes, { level: 1 }).toString('base64');
export const unpackBytes = (packed: string): Buffer => gunzipSync(Buffer.from(packed, 'base64'));

export const pack = (data: object): string => packBytes(JSON.stringify(data));

/** `owner` is the student to name if it is damaged. Without a schema, the data is taken on trust. */
export function unpack<Data>(packed: string, owner: string, schema?: z.ZodType<Data>): Data {
  try {
    const data = JSON.parse(unpackBytes(packed).toString());
    return schema ? schema.parse(data) : data;
  } catch {
    throw problem(gradebookMessages, (m) => m.damagedRecord(owner));
  }
}

/** A student's evidence, by run. That of `freshRun` has never left this process, so it needs no checking. */
export function unpackEvidence(
  { id, evidence = {} }: Pick<Student, 'id' | 'evidence'>,
  freshRun?: number,
): Map<number, Judgement> {
  const runs = Object.entries(evidence).map(([run, packed]): [number, Judgement] => [
    Number(run),
    unpack(packed, id, Number(run) === freshRun ? undefined : judgementSchema),
  ]);
  return new Map(runs);
}
