import { leafValuesOf } from '../../values/paths.ts';
import { isOdd, type Value } from '../../values/value.ts';
import { answerOf, type Cause, type InField, inReturned, when, your } from '../cause.ts';
import { isWrong } from '../likeness.ts';

const isUndefined = (value: Value): boolean => isOdd(value, 'undefined');

export const nothingReturned: Cause = {
  id: 'nothing-returned',
  find({ returned }) {
    const wrong = returned.filter(isWrong);
    return when(wrong.length > 0 && wrong.every(({ got }) => isUndefined(got)));
  },
  en: {
    label: 'Nothing returned',
    explain: (_, fn) => `${fn || 'Your code'} returns nothing (undefined).`,
    guess: ` Hand the answer back with "return"; printing it with console.log only shows it, and forEach has no result.`,
  },
  ja: {
    label: '戻り値がない',
    explain: (_, fn) => `${fn ? `${fn} ` : 'コード'}が何も返していません（undefined）。`,
    guess: `答えは「return」で返しましょう。console.log は画面に表示するだけで、forEach も値を返しません。`,
  },
};

export const itemsUndefined: Cause<InField> = {
  id: 'items-undefined',
  find: (clues) =>
    inReturned(clues, (wrong) => {
      const leaves = wrong.map(({ got }) => leafValuesOf(got));
      return when(leaves.every((each) => each.length > 0 && each.every(isUndefined)));
    }),
  en: {
    label: 'Undefined values',
    explain: ({ field }) => `${your(field)} holds undefined where values belong.`,
    guess: ` A callback with { braces } needs its own "return", and a misspelt property reads as undefined.`,
  },
  ja: {
    label: '値が undefined',
    explain: ({ field }) => `${answerOf(field)}に、値の代わりに undefined が入っています。`,
    guess: `{ } で囲んだコールバックには「return」が必要です。プロパティ名の打ち間違いも undefined になります。`,
  },
};
