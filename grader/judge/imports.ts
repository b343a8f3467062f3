// An exercise may fail only because another one, which it imports, does.

import { posix } from 'node:path';
import type { Course } from '../course/course.ts';
import { importedExerciseFails } from '../diagnose/causes/imported-exercise-fails.ts';
import { type NameMatch, nameMatcher } from '../submission/file-names.ts';
import type { Verdict } from './verdict.ts';

export type VerdictOnImport = (id: string, file: string) => Promise<Verdict>;

/** The work file that an import's last step, such as `ex02` or `Ex2.ts`, names. */
export function workFileImportedAs(name: string, { files }: Course): string | undefined {
  const match = nameMatcher(files);
  const named = match(name) ?? match(`${name}.ts`);
  return named?.closeness === 'among-words' ? undefined : named?.id;
}

/** The exercises of the files that a verdict's code imports, in course order. */
export function importedExercises(verdict: Verdict, course: Course): { id: string; file: string }[] {
  const { id: own, file: ownFile = '', imports = [] } = verdict;
  const match = nameMatcher(course.files);
  const named = imports.map((file) => ({ file, name: match(posix.basename(file)) }));
  // `ex02_helpers.ts` is no answer, but `alice_ex02.ts` beside `alice_ex05.ts` is.
  const isAnswer = ({ closeness }: NameMatch): boolean =>
    closeness !== 'among-words' || match(posix.basename(ownFile))?.closeness === closeness;
  return course.ids.flatMap((id) => {
    const file = named.find(({ name }) => name?.id === course.fileOf(id) && isAnswer(name))?.file;
    return file === undefined || course.fileOf(id) === course.fileOf(own) ? [] : { id, file };
  });
}

/** Points a failing exercise to the earliest one that it imports and that fails too. */
export async function blameImports(verdict: Verdict, course: Course, verdictOn: VerdictOnImport): Promise<Verdict> {
  if (!failsVisibly(verdict) || isOwnLoadFault(verdict) || verdict.visible?.failures[0]?.got.kind === 'broke')
    return verdict;
  for (const { id, file } of importedExercises(verdict, course)) {
    const imported = await verdictOn(id, file);
    // Code that only fails to throw gives right values, so it cannot be why other values are wrong.
    // Nor can a file that only lacks its own export, once this one has loaded without it.
    const isOnlyAHelper = lacksExport(imported) && !verdict.loadFailure;
    const couldBeWhy =
      failsVisibly(imported) && !isOnlyAHelper && (!onlyFailsToThrow(imported) || onlyFailsToThrow(verdict));
    if (couldBeWhy) return { ...verdict, diagnosis: { id: importedExerciseFails.id, name: id } };
  }
  return verdict;
}

/** Hidden cases have no say, since students are shown the diagnosis. */
function failsVisibly({ status, visible }: Verdict): boolean {
  return visible ? visible.passed < visible.total : status !== 'ungraded';
}

/** A missing throw is the last failure to be shown, so if it comes first there is no other. */
const onlyFailsToThrow = ({ visible }: Verdict): boolean => visible?.failures[0]?.expected.kind === 'threw';

const lacksExport = ({ loadFailure }: Verdict): boolean =>
  loadFailure?.kind === 'stopped' && loadFailure.reason === 'no-export';

function isOwnLoadFault(verdict: Verdict): boolean {
  const { loadFailure, file } = verdict;
  return lacksExport(verdict) || (loadFailure?.kind === 'stopped' && loadFailure.at?.file === file);
}
