import * as z from 'zod';
import { messageOf } from '../base/problem.ts';
import { type LimitName, SUBMISSION_LIMITS } from './limits.ts';

/** Why work could not be graded: the grader's own fault, or something about the files. */
export const troubleSchema = z.object({
  path: z.string().optional(),
  limit: z.object({ name: z.enum(Object.keys(SUBMISSION_LIMITS) as LimitName[]), most: z.number() }).optional(),
  /** An archive of a kind that is not read, a damaged one, text typed into the LMS, or a file that the gradebook has no copy of. */
  kind: z.enum(['archive', 'damaged', 'text-entry', 'not-kept']).optional(),
  detail: z.string(),
});

export type Trouble = z.output<typeof troubleSchema>;

/** Thrown by a file or a folder that cannot be read, for a reason that can be put in any language. */
export class Unreadable extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.detail);
  }
}

export function overLimit(name: LimitName): Unreadable {
  const most = SUBMISSION_LIMITS[name];
  return new Unreadable({ limit: { name, most }, detail: `${name} > ${most}` });
}

export function troubleOf(error: unknown, path?: string): Trouble {
  return error instanceof Unreadable ? { ...error.trouble, path } : { path, detail: messageOf(error) };
}
