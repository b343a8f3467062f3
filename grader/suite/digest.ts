import { createHash } from 'node:crypto';
import { nameIn } from '../sandbox/messages.ts';
import type { Suite } from './suite.ts';

const hashOf = (data: unknown): string => createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);

/**
 * Changes whenever the same code could get another score. Its first half covers the cases, and its second half the
 * other rules. Release 0.1.0 stored the first half alone, so the form of that half is fixed.
 */
export function digestOf({ exercise, visible, hidden }: Suite): string {
  const { contract, points, limits, buildsOn, forbid, packages, supplies } = exercise;
  const { seconds, outputMB, memoryMB } = limits;
  const cases = [visible, hidden].map((list) =>
    list.map(({ input, tolerance: { abs, rel }, expected }) => [
      input,
      { abs, rel },
      expected.kind === 'threw' ? { kind: 'threw', mustSay: expected.mustSay } : expected,
    ]),
  );
  const name = nameIn(contract.entry) || null;
  const counts = [...visible, ...hidden].map(({ tolerance }) => tolerance.isCount);
  const { entry, measure } = contract;
  const ofModule = entry.as === 'module' ? [entry.isFunction ? [] : entry.exports, entry.unchanged] : [];
  const data = Object.entries(supplies.data()).map(([path, bytes]) => [path, bytes.toString('base64')]);
  const rules = [forbid, packages, ...ofModule, measure?.source, Object.fromEntries(data)].filter(
    (rule) => Object.keys(rule ?? '').length > 0,
  );
  return (
    hashOf([name, points, { seconds, outputMB }, cases]) +
    hashOf([memoryMB, contract.answerType.type, counts, buildsOn, ...rules])
  );
}

/** Whether a stored digest is of the exercise that now has the `current` one. */
export const isSameSuite = (stored: string, current: string): boolean => current.startsWith(stored);
