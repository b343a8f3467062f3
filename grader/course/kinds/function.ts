// An exported function: arguments in, a value out.
import * as z from 'zod';
import { toValue } from '../../values/to-value.ts';
import { findMisfit, type ValueType } from '../../values/type.ts';
import { type Fields, parseArguments, type Value } from '../../values/value.ts';
import { flaw, misfitFlaw } from '../flaws.ts';
import { parseType } from '../parse-type.ts';
import { checkPlot, plotSchema } from '../plot-spec.ts';
import { identifier, words } from '../words.ts';
import type { Kind } from './kind.ts';

const MAX_DECLARATION_LENGTH = 76;
const INSTRUCTION = { en: 'Replace the next line with your code.', ja: '次の行を消して、自分のコードを書きましょう。' };

const specKeys = {
  function: identifier.optional().describe('The name that the student exports.'),
  params: z.record(identifier, words).optional().describe('TypeScript types by name, in call order.'),
  returns: words.optional().describe('The TypeScript type of the answer.'),
  plot: plotSchema.optional(),
};
const caseKeys = { args: z.record(z.string(), z.unknown()).optional().describe("A function's arguments, by name.") };

export const functionKind: Kind<typeof specKeys, typeof caseKeys> = {
  marker: 'function',
  noun: { en: 'A function', ja: '関数形式' },
  specKeys,
  caseKeys,

  contractOf(spec, starters, reject) {
    const { function: name, params, returns, plot } = spec;
    if (!name || !params || !returns) {
      const missing = (['function', 'params', 'returns'] as const).filter((key) => !spec[key]);
      throw reject(...missing.map((key) => flaw([key], (m) => m.missingKey(key))));
    }
    const names = Object.keys(params);
    const fields = Object.entries(params).map(([param, text]) => [
      param,
      { type: parseType(text, ['params', param], starters, reject) },
    ]);
    const argsType: ValueType = { kind: 'record', fields: Object.fromEntries(fields) };
    const declaration = declarationOf(name, params, returns);
    if (plot) checkPlot(plot, names, reject);

    return {
      entry: { as: 'module', exportName: name },
      answerType: { type: parseType(returns, ['returns'], starters, reject), text: returns },
      declaration,
      plot,
      starterCode: (language) =>
        `${declaration} {\n  // ${INSTRUCTION[language]}\n  throw new Error('Not written yet');\n}`,
      inputOf({ args = {} }, rejectCase) {
        const given = toValue(args) as Fields;
        const misfit = findMisfit(argsType, given);
        if (misfit) throw rejectCase(misfitFlaw(['args'], misfit));
        return Object.fromEntries(names.map((param) => [param, given[param] as Value]));
      },
      encode: (input) => JSON.stringify(Object.values(input as Fields)),
      answerOf: (value) => ({ kind: 'returned', value }),
      ask: async (solve, input) => ({ kind: 'returned', value: toValue(await solve(...parseArguments(input))) }),
      constantCode: (expression) => `export const ${name} = () => (${expression});`,
    };
  },
};

function declarationOf(name: string, params: Record<string, string>, returns: string): string {
  const list = Object.entries(params).map(([param, type]) => `${param}: ${type}`);
  const oneLine = `export function ${name}(${list.join(', ')}): ${returns}`;
  if (oneLine.length <= MAX_DECLARATION_LENGTH) return oneLine;
  return `export function ${name}(\n  ${list.join(',\n  ')},\n): ${returns}`;
}
