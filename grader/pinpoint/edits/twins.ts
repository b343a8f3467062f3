// The same slip is often made several times over, as in a chain of `if`s.
import type { Listing } from '../code/listing.ts';
import { overlap } from '../code/splice.ts';
import type { Edit } from './editor.ts';

const MAX_COST = 4;
const EXTRA_COST = 1.2;

/** One edit for each set of edits that write the same thing in like places. It points to the first of them. */
export function twinsAmong(edits: Edit[], listing: Listing): Edit[] {
  const sets = new Map<string, Edit[]>();
  for (const edit of edits.filter(({ cost }) => cost <= MAX_COST)) {
    const key = likenessOf(edit, listing);
    const set = sets.get(key) ?? [];
    if (!set.some(({ splices }) => overlap(splices, edit.splices))) sets.set(key, [...set, edit]);
  }
  return [...sets.values()].flatMap(([first, ...others]) =>
    first && others.length > 0
      ? { ...first, cost: first.cost + EXTRA_COST, splices: [first, ...others].flatMap(({ splices }) => splices) }
      : [],
  );
}

function likenessOf({ kind, name, node, splices }: Edit, listing: Listing): string {
  const written = splices.map(({ parts }) => parts.map((part) => (typeof part === 'string' ? part : '…')).join(''));
  const isLeaf = /Identifier|Literal/.test(node.type);
  const form = isLeaf ? listing.textOf(node) : 'operator' in node ? node.operator : '';
  const place = `${listing.parentOf(node)?.type} ${node.type} ${form}`;
  return `${kind} ${name === undefined ? `${place} ${written}` : splices.length}`;
}
