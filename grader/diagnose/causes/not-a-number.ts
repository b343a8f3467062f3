import { leafValuesOf } from '../../values/paths.ts';
import { isOdd, numberIn, type Value } from '../../values/value.ts';
import { answerOf, type Cause, type InField, inReturned, when, your } from '../cause.ts';
import { type Comparison, isWrong } from '../likeness.ts';
import { inWrongOutput } from './printed-text.ts';

const isNaNLeaf = (leaf: Value): boolean => isOdd(leaf, 'NaN');

/** Every number that is there is right; the rest are NaN. */
function failsOnlyByNaN({ asked, expected, got }: Comparison<Value>): boolean {
  const due = leafValuesOf(expected);
  const given = leafValuesOf(got);
  const isRightOrNaN = (leaf: Value, index: number): boolean =>
    isNaNLeaf(leaf) || !isWrong({ asked, expected: due[index] as Value, got: leaf });
  return due.length === given.length && given.some(isNaNLeaf) && given.every(isRightOrNaN);
}

const printsNaN = inWrongOutput(({ got }) => /\bNaN\b/.test(got));

export const notANumber: Cause<InField> = {
  id: 'not-a-number',
  find: (clues) => (printsNaN(clues) ? { field: '' } : inReturned(clues, (wrong) => when(wrong.every(failsOnlyByNaN)))),
  en: {
    label: 'NaN',
    explain: ({ field }) => `${your(field)} has NaN ("not a number") in it.`,
    guess: ` That comes from arithmetic on undefined, such as an index past the end of an array or a sum that was never set to 0; from arithmetic on a whole array or object; or from 0 / 0.`,
  },
  ja: {
    label: 'NaN',
    explain: ({ field }) => `${answerOf(field)}に NaN（非数）が含まれています。`,
    guess: `配列の範囲外の要素や、0 で初期化していない変数など、undefined を使った計算、配列やオブジェクトそのものを使った計算、0 / 0 のどれかが原因です。`,
  },
};

/** The last resort: whatever else is wrong, no failing answer is made of proper numbers. */
export const blownUp: Cause<InField> = {
  ...notANumber,
  find({ returned }) {
    const leaves = returned.filter(isWrong).map(({ got }) => leafValuesOf(got));
    const isImproper = (leaf: Value): boolean => !Number.isFinite(numberIn(leaf) ?? 0);
    return leaves.every((each) => each.some(isImproper)) && leaves.flat().some(isNaNLeaf) && { field: '' };
  },
};
