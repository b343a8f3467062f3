import { naturalOrder } from '../base/names.ts';
import { isArchive } from './archive.ts';
import { type Contents, isWorkFolder } from './contents.ts';
import { CLOSENESS, type NameMatch, nameMatcher } from './file-names.ts';
import { SUBMISSION_LIMITS } from './limits.ts';
import type { Entry } from './tree.ts';
import { overLimit } from './trouble.ts';

export interface Found {
  path: string;
  entry: Entry;
}

/** Every file of a submission, accounted for. */
export interface Inventory {
  /** The files that could be each exercise's answer, the likeliest first. */
  candidates: Map<string, Found[]>;
  /** The student's files that are no exercise's answer. */
  others: Found[];
  /** What lies outside the work, such as the files beside a `work/` folder. */
  passedOver: string[];
  /** Folders and archives that could not be searched: any exercise that was not found may be in them. */
  unreadable: { path: string; error: unknown }[];
}

type Candidate = Found & NameMatch & { depth: number };

const recencyOf = ({ entry }: Found): number => (entry.kind === 'file' && entry.recency) || 0;

/** Files before links; then the latest hand-in, the exact name, the shallowest, TypeScript before JavaScript, and the latest copy. */
function byLikelihood(a: Candidate, b: Candidate): number {
  return (
    Number(b.entry.kind === 'file') - Number(a.entry.kind === 'file') ||
    recencyOf(b) - recencyOf(a) ||
    CLOSENESS.indexOf(a.closeness) - CLOSENESS.indexOf(b.closeness) ||
    a.depth - b.depth ||
    Number(b.source.isTypeScript) - Number(a.source.isTypeScript) ||
    b.source.copy - a.source.copy ||
    naturalOrder(b.path, a.path)
  );
}

/** Searches level by level, so that a limit cuts off the deepest files and not the likeliest. */
export async function takeInventory(contents: Contents, ids: readonly string[]): Promise<Inventory> {
  const match = nameMatcher(ids);
  const found: Candidate[] = [];
  const inventory: Inventory = { candidates: new Map(), others: [], passedOver: [], unreadable: [] };
  const queue: string[][] = [[]];
  let files = 0;

  for (const steps of queue) {
    try {
      if (files > SUBMISSION_LIMITS.files) throw overLimit('files');
      const { own, passedOver } = await contents.list(steps);
      const pathOf = (entry: Entry): string => [...steps, entry.name].join('/');
      files += own.length;
      inventory.passedOver.push(...passedOver.map(pathOf));
      for (const entry of own.toSorted((a, b) => naturalOrder(a.name, b.name))) {
        const named = match(entry.name.replace(/^.*\//, ''));
        if (entry.kind === 'folder' || isArchive(entry)) queue.push([...steps, entry.name]);
        else if (named) found.push({ ...named, path: pathOf(entry), entry, depth: steps.length });
        else inventory.others.push({ path: pathOf(entry), entry });
        // A `work` that is a link is refused, and with it every exercise.
        if (entry.kind === 'link' && isWorkFolder(entry))
          for (const id of ids) inventory.candidates.set(id, [{ path: pathOf(entry), entry }]);
      }
    } catch (error) {
      inventory.unreadable.push({ path: steps.join('/') || '.', error });
      if (files > SUBMISSION_LIMITS.files) break;
    }
  }

  for (const { id, path, entry } of found.sort(byLikelihood)) {
    const known = inventory.candidates.get(id) ?? [];
    known.push({ path, entry });
    inventory.candidates.set(id, known);
  }
  return inventory;
}
