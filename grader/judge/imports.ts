// An exercise may fail only because another one, which it imports, does.
import { importedExerciseFails } from '../diagnose/causes/imported-exercise-fails.ts';
import { nameMatcher } from '../submission/file-names.ts';
import type { Verdict } from './verdict.ts';

/** The exercises among the files that a verdict's code imports, in course order. */
export function importedExercises({ id: own, imports = [] }: Verdict, ids: string[]): { id: string; file: string }[] {
  const match = nameMatcher(ids);
  const named = imports.map((file) => ({ file, name: match(file.replace(/^.*\//, '')) }));
  return ids.flatMap((id) => {
    const file = named.find(({ name }) => name?.id === id && name.closeness !== 'among-words')?.file;
    return file === undefined || id === own ? [] : { id, file };
  });
}

/**
 * Points each failing exercise to the earliest one that it imports and that fails too.
 * `judgeFile` is asked about an imported file that has no verdict yet.
 */
export async function blameImports(
  verdicts: Verdict[],
  ids: string[],
  judgeFile: (id: string, file: string) => Promise<Verdict>,
): Promise<Verdict[]> {
  const byFile = new Map(verdicts.map((verdict) => [verdict.file, verdict]));

  async function blame(verdict: Verdict): Promise<Verdict> {
    if (!failsVisibly(verdict) || isOwnLoadFault(verdict)) return verdict;
    for (const { id, file } of importedExercises(verdict, ids)) {
      const imported = byFile.get(file) ?? (await judgeFile(id, file));
      byFile.set(file, imported);
      // Code that only fails to throw gives right values, so it cannot be why other values are wrong.
      const couldBeWhy = failsVisibly(imported) && (!onlyFailsToThrow(imported) || onlyFailsToThrow(verdict));
      if (couldBeWhy) return { ...verdict, diagnosis: { id: importedExerciseFails.id, name: id } };
    }
    return verdict;
  }

  const blamed: Verdict[] = [];
  for (const verdict of verdicts) blamed.push(await blame(verdict));
  return blamed;
}

/** Hidden cases have no say, since students are shown the diagnosis. */
function failsVisibly({ status, visible }: Verdict): boolean {
  return visible ? visible.passed < visible.total : status !== 'ungraded';
}

/** A missing throw is the last failure to be shown, so if it comes first there is no other. */
const onlyFailsToThrow = ({ visible }: Verdict): boolean => visible?.failures[0]?.expected.kind === 'threw';

function isOwnLoadFault({ loadFailure, file }: Verdict): boolean {
  return loadFailure?.kind === 'stopped' && (loadFailure.reason === 'no-export' || loadFailure.at?.file === file);
}
