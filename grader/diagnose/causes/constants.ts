// The student's numbers are the right ones times, or plus, one constant.

import { greatest, least } from 'd3-array';
import { answerOf, type Cause, type InField, your } from '../cause.ts';
import type { Comparison } from '../likeness.ts';
import { ENOUGH_TO_FIT, fitsAll, inNumbers, isOff } from '../numbers.ts';

/** A factor nearer than this to 1, or an offset to 0, is more likely a loss of accuracy. */
const LEAST_EFFECT = 1e-3;

const sizeOf = ({ expected }: Comparison<number>): number => Math.abs(expected);
const toFourDigits = (number: number): number => Number(number.toPrecision(4));

export const constantFactor: Cause<InField & { amount: number }> = {
  id: 'constant-factor',
  find: (clues) =>
    inNumbers(clues, ENOUGH_TO_FIT, (numbers) => {
      const largest = greatest(numbers.filter(isOff), sizeOf) as Comparison<number>;
      const factor = largest.got / largest.expected;
      if (!Number.isFinite(factor) || factor === 0 || Math.abs(factor - 1) <= LEAST_EFFECT) return undefined;
      const fits = fitsAll(numbers, Math.abs(factor) + 1, ({ expected }) => expected * factor);
      return fits && { amount: toFourDigits(factor) };
    }),
  en: {
    label: 'A constant factor',
    explain: ({ field, amount }) =>
      `${your(field)} is always ${amount} times the right one. Check the constants in the formula.`,
  },
  ja: {
    label: '定数倍のずれ',
    explain: ({ field, amount }) =>
      `${answerOf(field)}が、いつも正解の ${amount} 倍になっています。式の中の定数を確かめましょう。`,
  },
};

export const constantOffset: Cause<InField & { amount: number }> = {
  id: 'constant-offset',
  find: (clues) =>
    inNumbers(clues, ENOUGH_TO_FIT, (numbers) => {
      const smallest = least(numbers.filter(isOff), sizeOf) as Comparison<number>;
      const offset = smallest.got - smallest.expected;
      if (!Number.isFinite(offset) || Math.abs(offset) <= LEAST_EFFECT) return undefined;
      return fitsAll(numbers, 2, ({ expected }) => expected + offset) && { amount: toFourDigits(offset) };
    }),
  en: {
    label: 'A constant offset',
    explain: ({ field, amount }) =>
      `${your(field)} is always ${Math.abs(amount)} too ${amount > 0 ? 'high' : 'low'}. Check the value that you start from.`,
  },
  ja: {
    label: '一定のずれ',
    explain: ({ field, amount }) =>
      `${answerOf(field)}が、いつも正解より ${Math.abs(amount)} だけ${amount > 0 ? '大きく' : '小さく'}なっています。最初の値を確かめましょう。`,
  },
};
