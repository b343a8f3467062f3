// Any use of a file, such as a class or work in place: the author's script uses its exports, and returns the answer.
import * as z from 'zod';
import { SCRIPT } from '../../sandbox/messages.ts';
import type { ModuleEntry } from '../../sandbox/protocol.ts';
import { ANY } from '../../values/type.ts';
import { type Code, codeOf, type Fields } from '../../values/value.ts';
import { asFunction, parseExpression, toJavaScript } from '../code.ts';
import { flaw } from '../flaws.ts';
import { stubFor } from '../stubs.ts';
import { identifier, words } from '../words.ts';
import type { Kind } from './kind.ts';
import { askExports, encodeValue, moduleCaseKeys, moduleKeys, readModule, withEveryParam } from './module.ts';

const run = words.optional();
const specKeys = {
  exports: z.array(identifier).min(1).optional().describe('What the file must export, in place of "function".'),
  run: run.describe("The body of an async function that sees the exports and a case's args. It returns the answer."),
  ...moduleKeys,
};
const caseKeys = { run: run.describe("A script in place of the spec's."), ...moduleCaseKeys };

export const scriptKind: Kind<typeof specKeys, typeof caseKeys> = {
  marker: 'exports',
  noun: { en: 'An exercise with "exports"', ja: '「exports」のある演習' },
  specKeys,
  caseKeys,

  contractOf(spec, starters, reject) {
    const { exports = [], unchanged = [] } = spec;
    const { argsOf, ...module } = readModule(spec, starters, reject);
    const entry: ModuleEntry = { as: 'module', exports: [...new Set(exports)], isFunction: false, unchanged };
    const common = spec.run?.trimEnd();
    const scripts = common === undefined ? [] : [parseExpression(asFunction(common, entry.exports), ['run'], reject)];

    return {
      ...module,
      entry,
      // A case's own script may well return something else.
      typeOfAnswerTo: (input) =>
        partsOf(input as Fields).script === common || common === undefined
          ? module.answerType.type
          : { kind: 'union', members: [module.answerType.type, ANY] },
      starterParts: (language) =>
        entry.exports.map((name) => ({ declares: name, code: stubFor(name, scripts, language) })),
      inputOf(written, rejectCase) {
        const script = written.run?.trimEnd() ?? common;
        if (script === undefined) throw rejectCase(flaw([], (m) => m.noScript));
        const args = argsOf(written, rejectCase, written.run !== undefined);
        const clash = Object.keys(withEveryParam(args, spec)).find((name) => exports.includes(name));
        if (clash) throw rejectCase(flaw(['args', clash], (m) => m.nameTaken(clash)));
        if (written.run) scripts.push(parseExpression(asFunction(script), ['run'], rejectCase));
        return { ...args, [SCRIPT]: codeOf(script) };
      },
      encode(input) {
        const { script, given } = partsOf(input as Fields);
        const args = withEveryParam(given, spec);
        return encodeValue({
          args,
          script: toJavaScript(asFunction(script, [...entry.exports, ...Object.keys(args)])),
        });
      },
      ask: (solver, input) =>
        askExports(typeof solver === 'function' ? { [exports[0] as string]: solver } : solver, entry, input),
      constantCode: (expression) => `const answer = () => (${expression});
        const anything = new Proxy(class {}, { get: (_, key) => (key === 'then' ? undefined : answer), apply: answer, construct: () => anything });
        export { ${entry.exports.map((name) => `anything as ${name}`)} };`,
    };
  },
};

function partsOf({ [SCRIPT]: script, ...given }: Fields): { script: string; given: Fields } {
  return { script: (script as Code).$odd, given };
}
