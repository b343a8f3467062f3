// Tells one student's folder from a class's. Where it cannot, it says class: two students must not become one.
import { findId } from '../base/names.ts';
import { holdsSpecs, isWorkFolder } from '../submission/contents.ts';
import { nameMatcher } from '../submission/file-names.ts';
import type { Entry } from '../submission/tree.ts';
import { type Box, withWork } from './boxes.ts';

/** What a student calls a part of their own work. Beside real students, such a folder is a student all the same. */
const PARTS = [
  /^(work|solutions?|src|lib|code|tests?|dist|build|exercises|answers|submission|解答|提出)$/i,
  /^(old|backup|bak|drafts?|final|copy|(v|version)\s*\d+)$/i,
  /^(week|part|lesson|day|unit|chapter|lab|hw|homework|assignment|task|第|課題)[\s_-]*\d*[回週章]?$/i,
];
const EXERCISE_NUMBER = /^(?:ex|exercise|problem|q|演習|問)?[\s_-]*(\d+)(?![\da-z])/i;

export function isCheckout(entries: Entry[]): boolean {
  return (
    entries.some(holdsSpecs) || (entries.some(isWorkFolder) && entries.some(({ name }) => name === 'package.json'))
  );
}

/** How many exercises have a file right here. */
export function looseAnswers(entries: Entry[], ids: readonly string[]): number {
  const match = nameMatcher(ids);
  return new Set(entries.flatMap(({ name, kind }) => (kind !== 'folder' && match(name)?.id) || [])).size;
}

export async function isOneStudent(loose: number, boxes: Box[], ids: readonly string[]): Promise<boolean> {
  const isPart = ({ name }: Box): boolean =>
    PARTS.some((part) => part.test(name)) || (/\D/.test(name) && findId(name, ids) !== undefined);
  const people = boxes.filter((box) => !isPart(box));
  const [first, second] = await withWork(people, 2);
  if (second) return hasBoxForEachExercise(people, ids);
  if (first) return loose > (await first.answers()).size;
  return loose > 0 || boxes.length === 0 || (await withWork(boxes, 1)).length > 0;
}

/** Such as `01-line/ex01.ts` beside `03-mse/ex03.ts`, but not the clones `ex03-alice` and `ex03-bob`. */
async function hasBoxForEachExercise(boxes: Box[], ids: readonly string[]): Promise<boolean> {
  const seen = new Set<string>();
  for (const box of boxes) {
    const answers = await box.answers();
    if (answers.size === 0) continue;
    const id = findId(EXERCISE_NUMBER.exec(box.name)?.[1] ?? '/', ids);
    if (!id || seen.has(id) || !answers.has(id) || (answers.size > 1 && /^\d/.test(box.name))) return false;
    seen.add(id);
  }
  return true;
}
