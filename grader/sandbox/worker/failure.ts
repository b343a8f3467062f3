import { inspect } from 'node:util';
import { cutShort } from '../../values/abridge.ts';
import { TooLarge } from '../../values/to-value.ts';
import type { Outcome, Place, Stop, StopReason } from '../outcome.ts';
import type { CompiledModule } from '../protocol.ts';

/** Thrown into the student's code when the sandbox will not go on with something. */
export class Stopped extends Error {
  constructor(readonly stop: Stop) {
    super(`${stop.reason}: ${stop.detail ?? ''}`);
  }
}

export const stopped = (reason: StopReason, detail?: string): Stop => ({ kind: 'stopped', reason, detail });

/** A module's name in stack traces. */
export const frameName = ({ path, isCourse }: Pick<CompiledModule, 'path' | 'isCourse'>): string =>
  `${isCourse ? 'course' : 'student'}:${encodeURIComponent(path)}`;

export const SCRIPT_FRAME = 'course:script';
const UNUSABLE = /^TypeError: (.* is not a (function|constructor))/;

const ENGINE_LIMITS: [RegExp, StopReason][] = [
  [/^RangeError: Maximum call stack size exceeded/, 'recursion'],
  [/^RangeError: (Invalid string length|Array buffer allocation failed|(Map|Set) maximum size)/, 'memory'],
];

/** What a thrown value, which can be anything at all, amounts to. */
export function outcomeOfThrow(thrown: unknown): Outcome {
  try {
    if (thrown instanceof TooLarge) return stopped('output');
    const { name, message, stack } = Object(thrown) as Partial<Error>;
    const at = placeIn(String(stack));
    if (thrown instanceof Stopped) return { at, ...thrown.stop };
    const text = typeof message === 'string' ? `${name ?? 'Error'}: ${message}` : inspect(thrown);
    const unusable = UNUSABLE.exec(text)?.[1];
    // A missing method is not the throw that a case asks for.
    if (unusable && /^\s+at .*/m.exec(String(stack))?.[0].includes(SCRIPT_FRAME))
      return stopped('unusable', cutShort(unusable, 200));
    const reason = ENGINE_LIMITS.find(([pattern]) => pattern.test(text))?.[1];
    return reason
      ? { ...stopped(reason), at }
      : { kind: 'threw', message: cutShort(text.replaceAll(/student:(\S+)/g, '$1'), 500), at };
  } catch {
    return { kind: 'threw', message: '?' };
  }
}

/** The innermost line of the student's. */
export function placeIn(stack: string): Place | undefined {
  const [, file, line, column] = /^\s+at .*?student:([^:\s]+):([1-9]\d{0,8}):([1-9]\d{0,8})/m.exec(stack) ?? [];
  return file === undefined
    ? undefined
    : { file: decodeURIComponent(file), line: Number(line), column: Number(column) };
}
