import type { Language } from '../../base/language.ts';
import { leafValuesOf } from '../../values/paths.ts';
import { isFields, numberIn, type Value } from '../../values/value.ts';
import { answerOf, type Cause, type InField, inReturned, when, your } from '../cause.ts';
import type { Comparison } from '../likeness.ts';

type Sort = 'number' | 'string' | 'boolean' | 'list' | 'object' | 'other';

const SORTS: Record<Language, Record<Sort, string>> = {
  en: {
    number: 'a number',
    string: 'a string',
    boolean: 'true or false',
    list: 'an array',
    object: 'an object',
    other: 'something else',
  },
  ja: {
    number: '数値',
    string: '文字列',
    boolean: '真偽値',
    list: '配列',
    object: 'オブジェクト',
    other: '別の種類の値',
  },
};

function plainSortOf(value: Value): Sort {
  if (numberIn(value) !== undefined) return 'number';
  if (Array.isArray(value)) return 'list';
  if (isFields(value)) return 'object';
  if (typeof value === 'string') return 'string';
  return typeof value === 'boolean' ? 'boolean' : 'other';
}

function hasNumeralsForNumbers({ expected, got }: Comparison<Value>): boolean {
  const holdsOnly = (value: Value, holds: (leaf: Value) => boolean): boolean =>
    leafValuesOf(value).length > 0 && leafValuesOf(value).every(holds);
  return (
    plainSortOf(expected) === (typeof got === 'string' ? 'number' : plainSortOf(got)) &&
    holdsOnly(expected, (leaf) => typeof leaf === 'number') &&
    holdsOnly(got, (leaf) => typeof leaf === 'string' && /^[-+\d.e]+$/i.test(leaf))
  );
}

export const stringForNumber: Cause<InField> = {
  id: 'string-for-number',
  find: (clues) => inReturned(clues, (wrong) => when(wrong.every(hasNumeralsForNumbers))),
  en: {
    label: 'A string for a number',
    explain: ({ field }) =>
      `${your(field)} has text (a string) where a number belongs. toFixed gives a string, so does + when either side is one, and so do the indexes of for…in. Return the number itself, unrounded.`,
  },
  ja: {
    label: '数値ではなく文字列',
    explain: ({ field }) =>
      `${answerOf(field)}が、数値ではなく文字列になっています。toFixed の結果、文字列との + の結果、for…in の添字は、どれも文字列です。丸めずに数値のまま返しましょう。`,
  },
};

export const wrongType: Cause<InField & { expected: Sort; got: Sort }> = {
  id: 'wrong-type',
  find: (clues) =>
    inReturned(clues, (wrong, all) => {
      const first = wrong[0] as Comparison<Value>;
      const sorts = { expected: plainSortOf(first.expected), got: plainSortOf(first.got) };
      const isAlways = wrong.length === all.length && wrong.every(({ got }) => plainSortOf(got) === sorts.got);
      return isAlways && sorts.expected !== sorts.got && sorts;
    }),
  en: {
    label: 'The wrong kind of value',
    explain: ({ field, expected, got }) =>
      `${your(field)} is ${SORTS.en[got]}, but the task asks for ${SORTS.en[expected]}.`,
  },
  ja: {
    label: '値の種類が違う',
    explain: ({ field, expected, got }) =>
      `${answerOf(field)}が${SORTS.ja[got]}になっていますが、課題で求めているのは${SORTS.ja[expected]}です。`,
  },
};
