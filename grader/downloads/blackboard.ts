import { group, max } from 'd3-array';
import { decode } from '../base/decode.ts';
import type { Entry } from '../submission/tree.ts';
import { type Reading, sharedPrefixes } from './download-names.ts';

export type Named = Reading & { entry: Entry };

const MAX_RECEIPT_BYTES = 100_000;

/** Drops the assignment's title from each id, and sets aside all but each student's latest attempt. */
export async function sortAttempts(all: Named[]): Promise<{ latest: Named[]; earlier: Named[] }> {
  const students = group(all, ({ id }) => id);
  const title = sharedPrefixes([...students.keys()], '_')[0] ?? '';
  const sorted = { latest: [] as Named[], earlier: [] as Named[] };
  for (const [titled, entries] of students) {
    const last = max(entries, ({ attempt }) => attempt);
    const receipt = entries.find(({ file }) => file === undefined)?.entry;
    const [, name, login] = /^[^:\n]*:\s*(.*?)\s*\(([^()]+)\)\s*$/.exec(await firstLine(receipt)) ?? [];
    // Only the receipt can tell `Week_3` and `t_yamada` apart for certain.
    const student = login && titled.endsWith(`_${login}`) ? { id: login, name } : { id: titled.slice(title.length) };
    for (const each of entries) sorted[each.attempt === last ? 'latest' : 'earlier'].push({ ...each, ...student });
  }
  return sorted;
}

async function firstLine(receipt: Entry | undefined): Promise<string> {
  if (receipt?.kind !== 'file' || receipt.size() > MAX_RECEIPT_BYTES) return '';
  const text = await receipt.read().then(decode, () => '');
  return (text.split('\n')[0] as string).slice(0, 300);
}
