import type { Exercise } from '../course/exercise.ts';
import { isUntouchedStarter } from '../course/starter.ts';
import { OverLimit, SUBMISSION_LIMITS } from '../submission/limits.ts';
import type { Source, Submission } from '../submission/submission.ts';
import { messageOf } from '../text/problem.ts';
import { didNotLoad, type Verdict } from './attempt.ts';
import type { Trouble } from './result.ts';

/** A file to run, or the verdict when there is none. */
export type Choice = Pick<Verdict, 'file' | 'otherFiles'> & ({ source: Source } | { verdict: Verdict });

const MAX_OTHER_FILES = 10;

function troubleOf(error: unknown, path?: string): Trouble {
  const limit = error instanceof OverLimit ? { name: error.limit, most: SUBMISSION_LIMITS[error.limit] } : undefined;
  return { path, limit, detail: messageOf(error) };
}

export const ungraded = (error: unknown, path?: string): Verdict => ({
  status: 'ungraded',
  score: null,
  trouble: troubleOf(error, path),
});

/** The likeliest candidate that is not an untouched starter. */
export async function chooseFile(submission: Submission, exercise: Exercise): Promise<Choice> {
  const { candidates, unreadable } = submission.inventory;
  const found = candidates.get(exercise.id) ?? [];
  for (const candidate of found) {
    const others = found.filter((other) => other !== candidate).slice(0, MAX_OTHER_FILES);
    const named = { file: candidate.path, otherFiles: others.length > 0 ? others.map(({ path }) => path) : undefined };
    try {
      const source = await submission.read(candidate);
      if (!('text' in source)) return { ...named, verdict: didNotLoad({ kind: 'stopped', ...source }) };
      if (!isUntouchedStarter(exercise, source.text)) return { ...named, source };
    } catch (error) {
      return { ...named, verdict: ungraded(error, candidate.path) };
    }
  }
  // The work may be in the part that could not be read, so 0 could be false.
  if (unreadable[0]) return { verdict: ungraded(unreadable[0].error, unreadable[0].path) };
  return { file: found[0]?.path, verdict: { status: 'missing', score: 0 } };
}
