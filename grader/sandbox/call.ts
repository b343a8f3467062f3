// One case of a module, as both the sealed process and a key's own solvers go through it.
import { abridge } from '../values/abridge.ts';
import type { Broke } from '../values/answer.ts';
import { type Makers, parseValue } from '../values/from-value.ts';
import { toValue } from '../values/to-value.ts';
import type { Code } from '../values/value.ts';
import type { ModuleEntry } from './protocol.ts';

type Callable = (...args: unknown[]) => unknown;

/** A case's input, which travels as the JSON of a `Value`. */
export interface Call {
  args: Record<string, unknown>;
  /** JavaScript for a function from the exports and then the arguments to the answer. Without it, the export is called. */
  script: string | null;
}

/** Where a call is made. */
export interface Stage {
  makers: Makers;
  /** From the JavaScript of a function that is an argument. */
  makeArgument(code: string): Callable;
  makeScript(code: string): Callable;
  breakRule(broke: Broke): never;
}

export interface Started {
  /** It may be a promise. */
  result: unknown;
  /** To be called once the result has settled. */
  checkArguments(): void;
}

export function startCall(input: string, exports: Record<string, unknown>, entry: ModuleEntry, stage: Stage): Started {
  const { args, script } = parseValue(input, stage.makers, (code) => counted(code, stage)) as Call;
  const snapshotOf = (name: string): string => JSON.stringify(toValue(args[name]));
  const before = entry.unchanged.map(snapshotOf);
  const exported = entry.exports.map((name) => exports[name]);
  const given = Object.values(args);

  return {
    result:
      script === null
        ? Reflect.apply(exported[0] as Callable, exports, given)
        : stage.makeScript(script)(...exported, ...given),
    checkArguments() {
      const name = entry.unchanged.find((each, index) => snapshotOf(each) !== before[index]);
      if (name) stage.breakRule({ kind: 'broke', rule: 'unchanged', name, detail: abridge(toValue(args[name])) });
    },
  };
}

/** The wrapper also keeps the function's source from the code that is given it. */
function counted({ $odd: code, budget }: Code, stage: Stage): Callable {
  const original = stage.makeArgument(code);
  // Copied, since the record that holds them is in the student's realm.
  const { name = '', calls: most = Number.POSITIVE_INFINITY } = { ...budget };
  let calls = 0;
  return (...args) => {
    if (++calls > most) stage.breakRule({ kind: 'broke', rule: 'maxCalls', name, detail: most });
    return original(...args);
  };
}
