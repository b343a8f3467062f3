// The same slip is often made several times over, as in a chain of `if`s.
import { group } from 'd3-array';
import type { Listing } from '../code/listing.ts';
import { overlap } from '../code/splice.ts';
import type { Edit } from './editor.ts';

const MAX_COST = 4;
const EXTRA_COST = 0.8;

/** One edit for each set of edits that write the same thing in like places. It points to the first of them. */
export function twinsAmong(edits: Edit[], listing: Listing): Edit[] {
  const sets = group(
    edits.filter(({ cost }) => cost <= MAX_COST),
    (edit) => likenessOf(edit, listing),
  );
  return [...sets.values()].flatMap(allAtOnce);
}

/** One edit that does the work of all these, and points to the first. None if there is only one. */
export function allAtOnce(edits: Edit[]): Edit[] {
  const apart: Edit[] = [];
  for (const edit of edits) if (!apart.some(({ splices }) => overlap(splices, edit.splices))) apart.push(edit);
  const [first, second] = apart;
  return first && second
    ? [{ ...first, cost: first.cost + EXTRA_COST, splices: apart.flatMap(({ splices }) => splices) }]
    : [];
}

function likenessOf({ kind, name, node, splices }: Edit, listing: Listing): string {
  const written = splices.map(({ parts }) => parts.map((part) => (typeof part === 'string' ? part : '…')).join(''));
  const isLeaf = /Identifier|Literal/.test(node.type);
  const form = isLeaf ? listing.textOf(node) : 'operator' in node ? node.operator : '';
  const place = kind === 'branches' ? '' : `${listing.parentOf(node)?.type} ${node.type} ${form}`;
  return `${kind} ${name === undefined ? `${place} ${written}` : splices.length}`;
}
