import type { Exercise } from '../course/exercise.ts';
import { isUntouchedStarter } from '../course/starter.ts';
import type { Source } from '../sandbox/compile.ts';
import { providedPathOf } from '../sandbox/provided-path.ts';
import type { Submission } from '../submission/submission.ts';
import { didNotLoad } from './attempt.ts';
import { blankVerdict, ungraded, type Verdict } from './verdict.ts';

/** The verdict names the file. Without a `source` to run, it is final. */
export interface Choice {
  verdict: Verdict;
  source?: Source;
}

const MAX_OTHER_FILES = 10;

/** The likeliest candidate that is not an untouched starter. */
export async function chooseFile(submission: Submission, exercise: Exercise): Promise<Choice> {
  const { candidates, unreadable } = submission.inventory;
  const found = candidates.get(exercise.file)?.filter(({ path }) => !providedPathOf(path, exercise.provided)) ?? [];
  for (const candidate of found) {
    const others = found.filter((other) => other !== candidate).slice(0, MAX_OTHER_FILES);
    const otherFiles = others.length > 0 ? others.map(({ path }) => path) : undefined;
    const verdict = { ...blankVerdict(exercise), file: candidate.path, otherFiles };
    try {
      const source = await submission.read(candidate);
      if (!('text' in source)) return { verdict: didNotLoad(verdict, source) };
      if (!isUntouchedStarter(exercise, source.text)) return { verdict, source };
    } catch (error) {
      return { verdict: ungraded(verdict, error, candidate.path) };
    }
  }
  // The work may be in the part that could not be read, so 0 could be false.
  if (unreadable[0]) return { verdict: ungraded(blankVerdict(exercise), unreadable[0].error, unreadable[0].path) };
  return { verdict: { ...blankVerdict(exercise), status: 'missing', score: 0, file: found[0]?.path } };
}
