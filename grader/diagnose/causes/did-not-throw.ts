import { type Cause, when } from '../cause.ts';

export const didNotThrow: Cause = {
  id: 'did-not-throw',
  find({ answers, ordinary }) {
    const failed = answers.filter(({ passed }) => !passed);
    // Code that tried to throw and slipped is better explained by its own error.
    return when(ordinary.every(({ passed }) => passed) && failed.every(({ got }) => got.kind !== 'threw'));
  },
  en: {
    label: 'Does not throw',
    explain: () => 'Every ordinary case is right, but the code does not throw on an input that has no answer.',
    guess: ' Detect that input, and use "throw". Returning an Error is not throwing it.',
  },
  ja: {
    label: '例外を投げていない',
    explain: () => '通常のケースはすべて正解ですが、答えが決まらない入力で例外を投げていません。',
    guess: 'その入力を見分けて、throw で例外を投げましょう。Error を return しても、投げたことにはなりません。',
  },
};
