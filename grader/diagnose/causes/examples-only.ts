import { type Cause, when } from '../cause.ts';

const SHARE_FAILED = 0.75;
const FEWEST_FAILED = 3;

export const examplesOnly: Cause = {
  id: 'examples-only',
  find({ ordinary }) {
    const examples = ordinary.filter(({ isExample }) => isExample);
    const failed = ordinary.filter(({ passed }) => !passed);
    const enough = Math.max(FEWEST_FAILED, SHARE_FAILED * (ordinary.length - examples.length));
    return when(examples.length > 0 && examples.every(({ passed }) => passed) && failed.length >= enough);
  },
  en: {
    label: 'Right on the examples only',
    explain: () => 'The examples pass, but most other inputs do not.',
    guess:
      ' The code relies on something that is true only of the examples, such as their numbers, their length or their order.',
  },
  ja: {
    label: '例題だけ正しい',
    explain: () => '例題には合格しますが、ほかの入力ではほとんど合いません。',
    guess: '例題の数値、個数、並び順など、例題でしか成り立たないことに頼っています。',
  },
};
