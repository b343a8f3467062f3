// Causes that show in the length or the order of a list.

import { greatest } from 'd3-array';
import { counted } from '../../base/language.ts';
import { numberIn, type Value } from '../../values/value.ts';
import { answerOf, type Cause, type InField, inReturned, when, your } from '../cause.ts';
import type { Clues } from '../clues.ts';
import { type Comparison, gave } from '../likeness.ts';

type Lists = Comparison<Value[]>;

const areLists = (each: Comparison<Value>): each is Lists => Array.isArray(each.expected) && Array.isArray(each.got);

/** Looks only at answers that are lists on every case. `longest` is the case with the longest right one. */
function inLists<Details extends object>(find: (all: Lists[], longest: Lists) => Details | false | undefined) {
  return (clues: Clues) =>
    inReturned(clues, (_wrong, all) => all.every(areLists) && find(all, greatest(all, rightLength) as Lists));
}

const rightLength = ({ expected }: Lists): number => expected.length;
const areSame = (each: Lists, got: Value[], guess: Value[]): boolean => gave({ ...each, got }, guess);

/** One list is the other with its start or its end cut off. */
const isCut = (each: Lists, short: Value[], long: Value[]): boolean =>
  areSame(each, short, long.slice(0, short.length)) || areSame(each, short, long.slice(long.length - short.length));

/** How many items too many every list has: negative for too few, and 0 if it varies. */
function surplusOf(all: Lists[], longest: Lists): number {
  const surplus = longest.got.length - longest.expected.length;
  const isSteady = all.every(({ expected, got }) => got.length === Math.max(0, expected.length + surplus));
  return isSteady && longest.got.length > 0 ? surplus : 0;
}

export const wrappedInList: Cause<InField> = {
  id: 'wrapped-in-list',
  find(clues) {
    const eachWrapped = (value: Value): Value => (Array.isArray(value) ? value.map((item) => [item]) : [value]);
    const isWrapped = (each: Comparison<Value>): boolean =>
      gave(each, [each.expected]) || gave(each, eachWrapped(each.expected));
    return inReturned(clues, (wrong) => when(wrong.every(isWrapped)));
  },
  en: {
    label: 'Wrapped in an array',
    explain: ({ field }) => `${your(field)} is right, but has one pair of [ ] too many, around it or around each item.`,
  },
  ja: {
    label: '配列に包まれている',
    explain: ({ field }) => `${answerOf(field)}は合っていますが、全体または各要素を囲む [ ] が 1 組多すぎます。`,
  },
};

export const listEmpty: Cause<InField> = {
  id: 'list-empty',
  find: inLists((all) => when(all.every(({ got }) => got.length === 0))),
  en: {
    label: 'Empty array',
    explain: ({ field }) =>
      `${your(field)} is always an empty array. Check that the loop runs at all, and that it adds each item.`,
  },
  ja: {
    label: '配列が空',
    explain: ({ field }) =>
      `${answerOf(field)}が、いつも空の配列です。ループが実際に回っているか、要素を追加しているかを確かめましょう。`,
  },
};

export const listShort: Cause<InField & { amount: number }> = {
  id: 'list-short',
  find: inLists((all, longest) => {
    const amount = -surplusOf(all, longest);
    return amount > 0 && all.every((each) => isCut(each, each.got, each.expected)) && { amount };
  }),
  en: {
    label: 'Array too short',
    explain: ({ field, amount }) =>
      `${your(field)} is always ${counted(amount, 'item')} short; the other items are right. Check where the loop starts and ends: indexes run from 0 to length - 1.`,
  },
  ja: {
    label: '配列が短い',
    explain: ({ field, amount }) =>
      `${answerOf(field)}は、いつも要素が ${amount} 個足りません（ほかの要素は合っています）。ループの始まりと終わりを確かめましょう。添字は 0 から length - 1 までです。`,
  },
};

export const listLong: Cause<InField & { amount: number }> = {
  id: 'list-long',
  find: inLists((all, longest) => {
    const amount = surplusOf(all, longest);
    return amount > 0 && all.every((each) => isCut(each, each.expected, each.got)) && { amount };
  }),
  en: {
    label: 'Array too long',
    explain: ({ field, amount }) =>
      `${your(field)} always has ${counted(amount, 'item')} too many; the other items are right. Check where the loop ends, and what the array holds at the start.`,
  },
  ja: {
    label: '配列が長い',
    explain: ({ field, amount }) =>
      `${answerOf(field)}は、いつも要素が ${amount} 個多すぎます（ほかの要素は合っています）。ループの終わりと、配列の最初の中身を確かめましょう。`,
  },
};

export const listReversed: Cause<InField> = {
  id: 'list-reversed',
  find: inLists((all) => when(all.every((each) => gave(each, each.expected.toReversed())))),
  en: {
    label: 'Array reversed',
    explain: ({ field }) => `${your(field)} has the right items in reverse order.`,
  },
  ja: {
    label: '配列が逆順',
    explain: ({ field }) => `${answerOf(field)}は、要素は合っていますが、順序が逆です。`,
  },
};

export const listShifted: Cause<InField> = {
  id: 'list-shifted',
  find: inLists((all, longest) => {
    const isLate = (each: Lists): boolean => areSame(each, each.got.slice(1), each.expected.slice(0, -1));
    const isEarly = (each: Lists): boolean => areSame(each, each.expected.slice(1), each.got.slice(0, -1));
    return when(longest.expected.length > 2 && (all.every(isLate) || all.every(isEarly)));
  }),
  en: {
    label: 'Array shifted',
    explain: ({ field }) =>
      `${your(field)} has the right items, shifted by one place. Indexes start at 0 and end at length - 1.`,
  },
  ja: {
    label: '配列がずれている',
    explain: ({ field }) => `${answerOf(field)}は、要素の位置が 1 つずれています。添字は 0 から length - 1 までです。`,
  },
};

export const listReordered: Cause<InField> = {
  id: 'list-reordered',
  find: inLists((all) => {
    const sorted = (list: Value[]): Value[] => list.toSorted((a, b) => (numberIn(a) ?? 0) - (numberIn(b) ?? 0));
    return when(all.every((each) => areSame(each, sorted(each.got), sorted(each.expected))));
  }),
  en: {
    label: 'Array in another order',
    explain: ({ field }) =>
      `${your(field)} has the right items in another order. Keep the order of the input: sort and reverse change the array that they are called on.`,
  },
  ja: {
    label: '配列の順序が違う',
    explain: ({ field }) =>
      `${answerOf(field)}は、要素は合っていますが、順序が違います。入力と同じ順序を保ちましょう。sort や reverse は、元の配列そのものを並べ替えます。`,
  },
};
