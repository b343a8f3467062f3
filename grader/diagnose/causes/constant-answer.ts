import { type Cause, when } from '../cause.ts';

export const constantAnswer: Cause = {
  id: 'constant-answer',
  find({ values }) {
    const distinct = (side: 'expected' | 'got'): number =>
      new Set(values.map((each) => JSON.stringify(each[side]))).size;
    return when(distinct('got') === 1 && distinct('expected') > 1);
  },
  en: {
    label: 'The same answer for every input',
    explain: () => 'The answer is the same for every input.',
    guess: ' It must be computed from the values that are passed in.',
  },
  ja: {
    label: 'どの入力にも同じ答え',
    explain: () => 'どの入力にも同じ答えを返しています。',
    guess: '渡された値から計算しましょう。',
  },
};
