// Causes that show in the text of a program's output.

import { meets } from '../../values/compare.ts';
import { numeralsIn } from '../../values/tokens.ts';
import { type Cause, when } from '../cause.ts';
import type { Comparison } from '../likeness.ts';

type Printout = Comparison<string>;

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

const textsMatch = ({ asked }: Printout, expected: string, got: string): boolean =>
  meets({ ...asked, expected: { kind: 'printed', text: expected } }, { kind: 'printed', text: got });

/** Whether something holds for every output that is wrong. */
export function inWrongOutput(holds: (printout: Printout) => boolean): Cause['find'] {
  return ({ printed }) => {
    const wrong = printed.filter((each) => !textsMatch(each, each.expected, each.got));
    return when(wrong.length > 0 && wrong.every(holds));
  };
}

/** Whether all the lines of `few` stand in `many`, in order. */
function isAmong(few: string, many: string, match: (ofFew: string, ofMany: string) => boolean): boolean {
  const wanted = linesOf(few);
  let found = 0;
  for (const line of linesOf(many)) if (found < wanted.length && match(wanted[found] as string, line)) found++;
  return found === wanted.length;
}

export const nothingPrinted: Cause = {
  id: 'nothing-printed',
  find: ({ printed }) => when(printed.length > 0 && printed.every(({ got }) => got.trim() === '')),
  en: {
    label: 'Nothing printed',
    explain: () =>
      'The program prints nothing. Print the answer with console.log, and check that the code which does so is really called.',
  },
  ja: {
    label: '出力がない',
    explain: () =>
      '何も出力されていません。答えを console.log で出力し、そのコードが実際に呼ばれているかも確かめましょう。',
  },
};

export const unfilledTemplate: Cause = {
  id: 'unfilled-template',
  find: inWrongOutput(({ expected, got }) => got.includes('${') && !expected.includes('${')),
  en: {
    label: 'Placeholders printed',
    explain: () =>
      'The placeholders are printed as they stand. They are filled in only between backticks (`), not between quotes.',
  },
  ja: {
    label: '値が埋め込まれていない',
    explain: () =>
      '埋め込みの記号がそのまま出力されています。値が埋め込まれるのは、引用符ではなくバッククォート（`）で囲んだ文字列だけです。',
  },
};

export const extraOutput: Cause = {
  id: 'extra-output',
  find: inWrongOutput((each) => isAmong(each.expected, each.got, (due, line) => textsMatch(each, due, line))),
  en: {
    label: 'Extra lines printed',
    explain: () =>
      'The right lines are all there, but others are printed too. Print only what the task asks for, in the files that you import too. For debugging, use console.error.',
  },
  ja: {
    label: '余分な行がある',
    explain: () =>
      '正しい行はそろっていますが、余分な行も出力されています。import したファイルの出力も数えられます。課題で指定された行だけを出力し、デバッグには console.error を使いましょう。',
  },
};

export const missingOutput: Cause = {
  id: 'missing-output',
  find: inWrongOutput((each) => isAmong(each.got, each.expected, (line, due) => textsMatch(each, due, line))),
  en: {
    label: 'Lines missing',
    explain: () => 'The lines that are printed are right, but some are missing.',
  },
  ja: {
    label: '行が足りない',
    explain: () => '出力されている行は正しいのですが、足りない行があります。',
  },
};

export const differentWords: Cause = {
  id: 'different-words',
  find: inWrongOutput((each) => {
    const due = numeralsIn(each.expected).join(' ');
    return due !== '' && textsMatch(each, due, numeralsIn(each.got).join(' '));
  }),
  en: {
    label: 'Different wording',
    explain: () => 'The numbers are right, but the text around them differs from the format in the task.',
  },
  ja: {
    label: '書式が違う',
    explain: () => '数値は合っていますが、その前後の文字が課題の書式と違います。',
  },
};
