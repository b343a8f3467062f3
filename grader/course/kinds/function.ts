// An exported function: arguments in, a value out.
import type { ModuleEntry } from '../../sandbox/protocol.ts';
import type { Fields } from '../../values/value.ts';
import { flaw } from '../flaws.ts';
import { functionStub } from '../stubs.ts';
import { identifier } from '../words.ts';
import type { Kind } from './kind.ts';
import { askExports, encodeValue, moduleCaseKeys, moduleKeys, readModule, withEveryParam } from './module.ts';

const MAX_DECLARATION_LENGTH = 76;

const specKeys = { function: identifier.optional().describe('The name that the student exports.'), ...moduleKeys };

export const functionKind: Kind<typeof specKeys, typeof moduleCaseKeys> = {
  marker: 'function',
  noun: { en: 'A function', ja: '関数形式' },
  specKeys,
  caseKeys: moduleCaseKeys,

  contractOf(spec, starters, reject) {
    const { function: name, params, returns, unchanged = [] } = spec;
    if (!name || !params || !returns) {
      const missing = (['function', 'params', 'returns'] as const).filter((key) => !spec[key]);
      throw reject(...missing.map((key) => flaw([key], (m) => m.missingKey(key))));
    }
    const { argsOf, ...module } = readModule(spec, starters, reject);
    const entry: ModuleEntry = { as: 'module', exports: [name], isFunction: true, unchanged };
    const declaration = declarationOf(name, params, returns);

    return {
      ...module,
      entry,
      declaration,
      starterParts: (language) => [{ declares: name, code: functionStub(declaration, language) }],
      inputOf: argsOf,
      encode: (input) => encodeValue({ args: withEveryParam(input as Fields, spec), script: null }),
      ask: (solver, input) => askExports(typeof solver === 'function' ? { [name]: solver } : solver, entry, input),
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
