// Guards the functions that an exercise forbids.
import { builtInAt } from '../built-in-path.ts';
import type { CompiledModule, Order } from '../protocol.ts';
import { frameName, SCRIPT_FRAME } from './failure.ts';
import { LockedBuiltIns } from './locked-built-ins.ts';
import type { Realm } from './realm.ts';
import { RunningStep } from './step.ts';

type Guarded = (...args: unknown[]) => unknown;

/** `Array.prototype`, `Array.range = …` or `Object.assign(Array, …)`. */
const EXTENDS_ARRAYS = /\bArray(\.prototype\b|\.\w+\s*[?|]*=[^=]|,)/;

let host: { builtIns: LockedBuiltIns; guarded: Set<string> } | undefined;
let isLookingAtStack = false;

/**
 * Rules are checked and reported with the process's own built-ins, to which any object from Node leads. So those are
 * locked too, before any of the student's code has run.
 */
export function lockHost(): NonNullable<typeof host> {
  if (host) return host;
  Object.assign(Error, { prepareStackTrace: Error.prepareStackTrace });
  host = { builtIns: new LockedBuiltIns(globalThis, { others: [Buffer] }), guarded: new Set() };
  host.builtIns.lockRegExps();
  return host;
}

/** Locks a new realm's built-ins, and guards those that are forbidden. */
export function enforceRules({ global }: Realm, { forbid, modules = [] }: Order): LockedBuiltIns {
  const areArraysExtended = modules.some(({ code }) => EXTENDS_ARRAYS.test(code));
  const builtIns = new LockedBuiltIns(global, { areArraysExtended });
  for (const name of forbid) {
    const original = builtInAt(global, name) as Guarded;
    builtIns.replace(
      original,
      guard(original, name, (caller) => !isCourseCall(caller, name, modules)),
    );

    const { builtIns: ofHost, guarded } = lockHost();
    const twin = builtInAt(globalThis, name) as Guarded;
    if (!guarded.has(name))
      ofHost.replace(
        twin,
        guard(twin, name, (caller) => !isOwnCall(caller)),
      );
    guarded.add(name);
  }
  return builtIns;
}

function guard(original: Guarded, name: string, isBreach: (caller: NodeJS.CallSite | undefined) => boolean): Guarded {
  function check(trap: Guarded): void {
    if (isLookingAtStack) return;
    isLookingAtStack = true;
    const step = RunningStep.current as RunningStep;
    try {
      // What a file does as it loads answers no case. It may print `Math.sqrt(2)` beside its own root, say.
      const isForbidden = step.input !== '' && step.budget.forbid.includes(name);
      if (isForbidden && isBreach(callerOf(trap))) step.breakRule({ kind: 'broke', rule: 'forbid', name });
    } finally {
      isLookingAtStack = false;
    }
  }
  function apply(target: Guarded, self: unknown, args: unknown[]): unknown {
    check(apply as Guarded);
    return Reflect.apply(target, self, args);
  }
  function construct(target: Guarded, args: unknown[], newTarget: Guarded): object {
    check(construct as Guarded);
    return Reflect.construct(target, args, newTarget);
  }
  return new Proxy(original, { apply, construct });
}

/** The nearest frame that is not a built-in's, such as that of `map` in `xs.map(Math.sqrt)`. */
function callerOf(trap: Guarded): NodeJS.CallSite | undefined {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder: { stack?: NodeJS.CallSite[] } = {};
  Object.assign(Error, { prepareStackTrace: (_error: Error, sites: NodeJS.CallSite[]) => sites, stackTraceLimit: 4 });
  Error.captureStackTrace(holder, trap);
  const sites = holder.stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return sites?.find((site) => site.getLineNumber() !== null);
}

const CALL_REACH = 60;
const linesOfModule = new WeakMap<CompiledModule, string[]>();

/** The course's own code may call it, but not on a student's behalf: that code must name the function itself. */
function isCourseCall(caller: NodeJS.CallSite | undefined, name: string, modules: CompiledModule[]): boolean {
  const file = caller?.getFileName();
  if (file === SCRIPT_FRAME)
    return (RunningStep.current as RunningStep).input.includes(name.replace(/.*\.prototype/, ''));
  const module = modules.find((each) => each.isCourse && frameName(each) === file);
  if (!caller || !module) return false;
  const lines = linesOfModule.get(module) ?? module.code.split('\n');
  linesOfModule.set(module, lines);
  const line = lines[(caller.getLineNumber() as number) - 1] ?? '';
  return callAt(line, (caller.getColumnNumber() as number) - 1).includes(name.replace(/.*\./, ''));
}

/** The text of a call up to its first inner bracket, such as `xs.map(Math.sqrt`. */
function callAt(line: string, column: number): string {
  const before = /[\w$.]*$/.exec(line.slice(Math.max(0, column - CALL_REACH), column));
  const after = /^(?:new )?[\w$.]*(?:\([^()]*)?/.exec(line.slice(column, column + CALL_REACH));
  return `${before}${after}`;
}

/** The sealed process's own code, or Node's. */
const isOwnCall = (caller: NodeJS.CallSite | undefined): boolean =>
  /^node:|worker\.cjs$/.test(caller?.getFileName() ?? '');
