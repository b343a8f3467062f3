// A whole program: standard input in, printed text out.
import * as z from 'zod';
import { typeFlaw } from '../flaws.ts';
import type { Program } from '../key-types.ts';
import type { Kind } from './kind.ts';

const READING = "import { readFileSync } from 'node:fs';\n\nconst input = readFileSync(0, 'utf8');";
const INSTRUCTION = {
  en: 'Write your code here, and print the answer with console.log.',
  ja: 'ここにコードを書き、答えを console.log で出力しましょう。',
};

const specKeys = {
  program: z.boolean().optional().describe('Standard input to printed output, in place of a function.'),
};
const caseKeys = { stdin: z.string().optional().describe("A program's standard input.") };

export const programKind: Kind<typeof specKeys, typeof caseKeys> = {
  marker: 'program',
  noun: { en: 'A program', ja: 'プログラム形式' },
  specKeys,
  caseKeys,

  contractOf: () => ({
    entry: { as: 'program' },
    answerType: { type: { kind: 'primitive', name: 'string' }, text: 'string' },
    starterParts: (language) => [{ declares: 'input', code: `${READING}\n\n// ${INSTRUCTION[language]}` }],
    inputOf({ stdin }, reject) {
      if (stdin === undefined) throw reject(typeFlaw(['stdin'], 'string', stdin));
      return stdin;
    },
    typedInput: (typed) => `${typed.replaceAll('\\n', '\n').replaceAll('\r\n', '\n').trimEnd()}\n`,
    encode: (input) => JSON.stringify(input),
    answerOf: (text) => ({ kind: 'printed', text: String(text) }),
    ask: async (solve, input) => ({ kind: 'printed', text: String(await (solve as Program)(JSON.parse(input))) }),
    constantCode: (expression) => `console.log(${expression});`,
  }),
};
