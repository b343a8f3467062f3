import { valueAt } from '../../values/paths.ts';
import { isFields } from '../../values/value.ts';
import { answerOf, type Cause, type InField, your } from '../cause.ts';
import type { Comparison } from '../likeness.ts';
import { ENOUGH_TO_FIT, fitsAll, inNumbers, WIDE_SLACK } from '../numbers.ts';

const FACTORS: Record<string, (right: number, n: number) => number> = {
  '× n': (right, n) => right * n,
  '÷ n': (right, n) => right / n,
  '× n / (n − 1)': (right, n) => (right * n) / (n - 1),
  '× (n − 1) / n': (right, n) => (right * (n - 1)) / n,
  '× (n − 1)': (right, n) => right * (n - 1),
  '÷ (n − 1)': (right, n) => right / (n - 1),
  '× n / (n + 1)': (right, n) => (right * n) / (n + 1),
};

function lengthOf(name: string, { asked }: Comparison<number>): number {
  const list = valueAt(asked.input, [name]);
  return Array.isArray(list) ? list.length : Number.NaN;
}

function findFactor(numbers: Comparison<number>[]): { factor: string; name: string } | undefined {
  const { input } = (numbers[0] as Comparison<number>).asked;
  const lists = isFields(input) ? Object.keys(input).filter((name) => Array.isArray(input[name])) : [];
  for (const name of lists) {
    for (const [factor, apply] of Object.entries(FACTORS)) {
      if (fitsAll(numbers, WIDE_SLACK, (each) => apply(each.expected, lengthOf(name, each)))) return { factor, name };
    }
  }
  return undefined;
}

export const countFactor: Cause<InField & { factor: string; name: string }> = {
  id: 'count-factor',
  find: (clues) => inNumbers(clues, ENOUGH_TO_FIT, findFactor),
  en: {
    label: 'A factor of n',
    explain: ({ field, factor, name }) =>
      `${your(field)} is always the right one ${factor}, where n is the length of ${name}. Check what you divide by, and how often.`,
  },
  ja: {
    label: '個数 n によるずれ',
    explain: ({ field, factor, name }) =>
      `${answerOf(field)}が、いつも「正解 ${factor}」になっています（n は ${name} の要素数）。何で、何回割っているかを確かめましょう。`,
  },
};
