// For causes that show as one formula between the right numbers and the student's.
import { isClose } from '../values/tolerance.ts';
import { type InField, inWrongFields } from './cause.ts';
import type { Clues } from './clues.ts';
import { type Comparison, loosened } from './likeness.ts';

type Numbers = Comparison<number>[];

/** A factor or an offset is fitted to one number, so it takes this many wrong ones to be more than chance. */
export const ENOUGH_TO_FIT = 3;
/** For a formula that can magnify the error allowed in the right number. */
export const WIDE_SLACK = 100;

const WIDEST_SHARE = 0.05;

export const isOff = ({ asked, expected, got }: Comparison<number>): boolean =>
  !isClose(expected, got, asked.tolerance);

/** Looks for a formula in each wrong field, where at least `needed` different numbers are off. */
export function inNumbers<Details extends object>(
  clues: Clues,
  needed: number,
  find: (numbers: Numbers) => Details | false | undefined,
): (Details & InField) | false | undefined {
  return inWrongFields(clues, ({ numbers }) => {
    const off = numbers?.filter((each) => isOff(each) && Number.isFinite(each.got)) ?? [];
    const different = new Set(off.map(({ expected }) => expected.toPrecision(6)));
    return numbers && different.size >= needed && find(numbers);
  });
}

/** Whether `guess` gives each of the student's numbers. `slack` widens the absolute tolerance. */
export function fitsAll(numbers: Numbers, slack: number, guess: (number: Comparison<number>) => number): boolean {
  return numbers.every((number) => {
    const guessed = guess(number);
    const tolerance = loosened(number.asked.tolerance);
    if (!Number.isFinite(guessed)) return !Number.isFinite(number.got) || Math.abs(number.expected) <= tolerance.abs;
    const staysZero = number.expected === 0 && guessed === 0 && !isOff(number);
    // Under a wide tolerance, as for a random method, a widened one would fit anything.
    const abs = Math.min(tolerance.abs * slack, Math.max(tolerance.abs, WIDEST_SHARE * Math.abs(guessed)));
    return staysZero || isClose(guessed, number.got, { ...tolerance, abs });
  });
}
