// The student's numbers are a simple function of the right ones.
import { answerOf, type Cause, type InField, when, your } from '../cause.ts';
import { fitsAll, inNumbers, WIDE_SLACK } from '../numbers.ts';

/** `needed` is how many different numbers must be off for the match to be more than chance. */
function formula(needed: number, apply: (right: number) => number): Cause<InField>['find'] {
  return (clues) =>
    inNumbers(clues, needed, (numbers) => when(fitsAll(numbers, WIDE_SLACK, ({ expected }) => apply(expected))));
}

export const signFlipped: Cause<InField> = {
  id: 'sign-flipped',
  find: formula(1, (right) => -right),
  en: {
    label: 'Sign flipped',
    explain: ({ field }) =>
      `${your(field)} has the right size but the opposite sign. Look for a subtraction the wrong way round, or a missing minus.`,
  },
  ja: {
    label: '符号が逆',
    explain: ({ field }) =>
      `${answerOf(field)}は、大きさは合っていますが、符号が逆です。引き算の順序や、マイナスの付け忘れを確かめましょう。`,
  },
};

export const absoluteValue: Cause<InField> = {
  id: 'absolute-value',
  find: formula(2, Math.abs),
  en: {
    label: 'Sign lost',
    explain: ({ field }) => `${your(field)} has the right size, but is never negative. Keep the sign.`,
  },
  ja: {
    label: '符号が消えている',
    explain: ({ field }) =>
      `${answerOf(field)}は、大きさは合っていますが、負になるはずのところも正になっています。符号を残しましょう。`,
  },
};

export const squared: Cause<InField> = {
  id: 'squared',
  find: formula(2, (right) => right * right),
  en: {
    label: 'The square of the answer',
    explain: ({ field }) =>
      `${your(field)} is the square of the right one. A square root is missing, or there is one squaring too many.`,
  },
  ja: {
    label: '正解の 2 乗',
    explain: ({ field }) =>
      `${answerOf(field)}が、正解の 2 乗になっています。平方根を取り忘れたか、2 乗が 1 回多すぎます。`,
  },
};

export const squareRoot: Cause<InField> = {
  id: 'square-root',
  find: formula(2, Math.sqrt),
  en: {
    label: 'The root of the answer',
    explain: ({ field }) =>
      `${your(field)} is the square root of the right one. A squaring is missing, or there is one root too many.`,
  },
  ja: {
    label: '正解の平方根',
    explain: ({ field }) =>
      `${answerOf(field)}が、正解の平方根になっています。2 乗を忘れたか、平方根が 1 回多すぎます。`,
  },
};

export const reciprocal: Cause<InField> = {
  id: 'reciprocal',
  find: formula(2, (right) => 1 / right),
  en: {
    label: 'A fraction upside down',
    explain: ({ field }) => `${your(field)} is 1 divided by the right one. A division is the wrong way round.`,
  },
  ja: {
    label: '分子と分母が逆',
    explain: ({ field }) => `${answerOf(field)}が、正解の逆数になっています。割る数と割られる数が逆です。`,
  },
};
