// What the kinds that load a file and use its exports have in common: arguments, their rules, and a value as the answer.
import vm from 'node:vm';
import * as z from 'zod';
import { type Stage, startCall } from '../../sandbox/call.ts';
import { SCRIPT } from '../../sandbox/messages.ts';
import type { ModuleEntry } from '../../sandbox/protocol.ts';
import type { Answer, Broke } from '../../values/answer.ts';
import { makersOf } from '../../values/from-value.ts';
import { toValue } from '../../values/to-value.ts';
import { ANY, admits, type FieldType, type ValueType } from '../../values/type.ts';
import { type Fields, isCode, odd, type Value } from '../../values/value.ts';
import { checkFunction, toJavaScript } from '../code.ts';
import { flaw, type Reject, unknownKey } from '../flaws.ts';
import { parseType } from '../parse-type.ts';
import { checkPlot, plotSchema } from '../plot-spec.ts';
import { identifier, parameterName, words } from '../words.ts';
import { readValue } from '../written-value.ts';
import { parseYaml } from '../yaml-file.ts';
import type { Contract, Written } from './kind.ts';

const maxCalls = z
  .record(identifier, z.int().min(0))
  .optional()
  .describe('How often each function that is an argument may be called.');

export const moduleKeys = {
  params: z
    .record(parameterName, words)
    .optional()
    .describe('TypeScript types by name, in call order. One whose name ends in ? may be left out.'),
  returns: words.optional().describe('The TypeScript type of the answer.'),
  measure: words.optional().describe('The source of (answer, args) => value. Answers are compared by that value.'),
  maxCalls,
  unchanged: z.array(identifier).optional().describe('Arguments that must be as they were after the call.'),
  plot: plotSchema.optional(),
};

export const moduleCaseKeys = {
  args: z
    .record(identifier, z.unknown())
    .optional()
    .describe('The arguments, by name. A function is written as its source.'),
  maxCalls,
};

type ModuleSpec = Written<typeof moduleKeys>;
type ModuleCase = Written<typeof moduleCaseKeys>;

export interface Module extends Pick<Contract, 'answerType' | 'measure' | 'plot' | 'answerOf' | 'typedInput'> {
  /** The arguments in call order. With `mayLackSome`, any may be left out. */
  argsOf(written: ModuleCase, reject: Reject, mayLackSome?: boolean): Fields;
}

export function readModule(spec: ModuleSpec, starters: string[], reject: Reject): Module {
  const { params, returns, measure, plot } = spec;
  const fields = params && fieldsOf(params, starters, reject);
  const names = Object.keys(fields ?? {});
  const stray = fields ? (spec.unchanged?.findIndex((name) => !names.includes(name)) ?? -1) : -1;
  if (stray >= 0) throw reject(flaw(['unchanged', stray], (m) => m.oneOf(names.join(', '))));
  checkBudgets(spec, fields, reject);
  if (plot && fields) checkPlot(plot, names, reject);
  if (measure) checkFunction(measure, '(answer, args) => answer', ['measure'], reject);

  const module: Module = {
    answerType: { type: returns ? parseType(returns, ['returns'], starters, reject) : ANY, text: returns ?? '' },
    measure:
      measure === undefined
        ? undefined
        : {
            source: measure,
            encode: encodeMeasuring,
            reject: (cause) => reject(flaw(['measure'], (m) => m.measureFailed(cause))),
          },
    plot,
    answerOf: (value) => ({ kind: 'returned', value }),
    argsOf(written, rejectCase, mayLackSome = false) {
      const { args = {} } = written;
      checkBudgets(written, fields, rejectCase);
      const budgets = { ...spec.maxCalls, ...written.maxCalls };
      const unknown = fields && Object.keys(args).find((name) => !names.includes(name));
      if (unknown) throw rejectCase(unknownKey(['args'], unknown, names));

      const entries = (fields ? names : Object.keys(args)).flatMap((name) => {
        const { type = ANY, isOptional = false } = fields?.[name] ?? {};
        if (args[name] === undefined && (isOptional || mayLackSome || !fields)) return [];
        if (args[name] === undefined) throw rejectCase(flaw(['args', name], (m) => m.missingKey(name)));
        const value = readValue(args[name], type, ['args', name], rejectCase);
        const calls = Object.hasOwn(budgets, name) ? budgets[name] : undefined;
        return [[name, isCode(value) && calls !== undefined ? { ...value, budget: { name, calls } } : value]];
      });
      return Object.fromEntries(entries);
    },
    typedInput(typed, example, rejectTyped) {
      const document = parseYaml(`{${typed.replace(/(^|[\s,{])(\w+) *[:=] *(?!>)/g, '$1$2: ')}}`);
      const [syntax] = document.errors;
      if (syntax) throw rejectTyped(flaw([], (m) => m.badYaml(syntax.message)));
      return { ...(example as Fields), ...module.argsOf({ args: document.toJS() }, rejectTyped, true) };
    },
  };
  return module;
}

const bare = (param: string): string => param.replace('?', '');

function fieldsOf(params: Record<string, string>, starters: string[], reject: Reject): Record<string, FieldType> {
  const fields = Object.entries(params).map(([param, text]) => {
    const type: ValueType = parseType(text, ['params', param], starters, reject);
    return [bare(param), { type, isOptional: param.endsWith('?') || admits(type, 'undefined') }];
  });
  return Object.fromEntries(fields);
}

function checkBudgets(
  { maxCalls = {} }: ModuleCase,
  fields: Record<string, FieldType> | undefined,
  reject: Reject,
): void {
  const name = Object.keys(maxCalls).find((each) => !admits(fields?.[each]?.type ?? ANY, 'function'));
  if (name) throw reject(flaw(['maxCalls', name], (m) => m.notAFunctionParam(name)));
}

/** With undefined for each parameter that was left out. */
export function withEveryParam(args: Fields, { params = {} }: ModuleSpec): Fields {
  const absent = Object.keys(params).map((param) => [bare(param), odd('undefined')]);
  return { ...Object.fromEntries(absent), ...args };
}

/** A value's JSON, with JavaScript in place of each function's source. */
export function encodeValue(value: Value): string {
  const json = JSON.stringify(value);
  if (!json.includes('"isCode"')) return json;
  return JSON.stringify(value, (_key, part: unknown) =>
    isCode(part) ? { ...part, $odd: toJavaScript(part.$odd) } : part,
  );
}

/** An answer is only data, whatever it says of itself, and a measure's calls of an argument are not counted. */
function encodeMeasuring(answer: Value, input: Value): string {
  const without = (key: string, json: string): string =>
    json.includes('"isCode"')
      ? JSON.stringify(JSON.parse(json), (_key, part) => (isCode(part) ? { ...part, [key]: undefined } : part))
      : json;
  const { [SCRIPT]: _script, ...args } = input as Fields;
  return `{"args":{"answer":${without('isCode', JSON.stringify(answer))},"args":${without('budget', encodeValue(args))}},"script":null}`;
}

/** Makes a call of a key's solver, in this process. */
export async function askExports(exports: Record<string, unknown>, entry: ModuleEntry, input: string): Promise<Answer> {
  let broken: Broke | undefined;
  const evaluate = (code: string): ReturnType<Stage['makeScript']> => vm.runInThisContext(`'use strict';${code}`);
  const stage: Stage = {
    makers: makersOf(globalThis),
    makeArgument: evaluate,
    makeScript: evaluate,
    breakRule(broke) {
      broken ??= broke;
      throw new Error(broke.rule);
    },
  };
  try {
    const { result, checkArguments } = startCall(input, exports, entry, stage);
    const value = toValue(await result);
    checkArguments();
    return broken ?? { kind: 'returned', value };
  } catch (error) {
    if (broken) return broken;
    throw error;
  }
}
