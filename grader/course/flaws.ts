import type * as z from 'zod';
import { type Catalogue, type Language, localize } from '../base/language.ts';
import { nearest } from '../base/nearest.ts';
import type { Problem } from '../base/problem.ts';
import { cutShort } from '../values/abridge.ts';
import { formatValue } from '../values/format.ts';
import type { Path } from '../values/paths.ts';
import type { Misfit } from '../values/type.ts';
import { isOdd } from '../values/value.ts';
import { type SpecMessages, specMessages } from './messages.ts';

/** Something wrong in an author's file: where in its data, and what to do about it. */
export interface Flaw {
  path: Path;
  text: Catalogue<string>;
  /** For a flaw in a block of code: its line there, from 1. */
  line?: number;
}

/** Makes the error for some flaws, pointing to where they were written or generated. */
export type Reject = (...flaws: Flaw[]) => Problem;

/** The same for a part of the data, whose flaws have paths from that part. */
export const rejectUnder =
  (part: Path, reject: Reject): Reject =>
  (...flaws) =>
    reject(...flaws.map((each) => ({ ...each, path: [...part, ...each.path] })));

/** The message of a zod check that finds something empty. */
export const EMPTY = 'empty';

export function flaw(path: Path, word: (messages: SpecMessages, language: Language) => string): Flaw {
  return { path, text: localize(specMessages, word) };
}

/** Says what was due and what was found, with the mend for the slips that YAML invites. */
export function typeFlaw(path: Path, due: string, found: unknown): Flaw {
  if (found === undefined) return flaw(path, (m) => m.missingKey(String(path.at(-1))));
  if (found === null) return flaw(path, (m) => m.blank(due));
  const shown = cutShort(
    typeof found === 'number' || isOdd(found) ? formatValue(found, 17) : JSON.stringify(found),
    40,
  );
  return flaw(path, (m) => `${m.wrongType(due, shown)} ${mendFor(due, found, m)}`.trim());
}

function mendFor(due: string, found: unknown, m: SpecMessages): string {
  if (due === 'boolean') return m.mendBoolean;
  if (due === 'string') return m.mendString;
  if (due === 'Date') return m.mendDate;
  if (due === 'function' && typeof found !== 'string') return m.functionAsText;
  if (due !== 'number' || typeof found !== 'string') return '';
  return /\d[\s、，]+\S/.test(found) ? m.mendCommas : m.mendNumber;
}

export function misfitFlaw(part: Path, misfit: Misfit): Flaw {
  const path = [...part, ...misfit.path];
  return 'key' in misfit ? unknownKey(path, misfit.key, misfit.known) : typeFlaw(path, misfit.due, misfit.found);
}

export function unknownKey(path: Path, key: string, known: readonly string[]): Flaw {
  const [near] = nearest(key, known);
  return flaw([...path, key], (m) => {
    if (/[:：]/.test(key)) return m.mendColon(key.replace(/[:：]\s*/, ': '));
    return near ? m.misspeltKey(key, near) : m.unknownKey(key, known.join(', '));
  });
}

/** The data in `schema`'s shape. */
export function validate<Data>(schema: z.ZodType<Data>, data: unknown, reject: Reject): Data {
  const result = schema.safeParse(data, {
    reportInput: true,
    // Compiling a schema costs more than one use of it saves.
    jitless: true,
    // An issue does not list the keys that were allowed, so they travel in its message.
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? Object.keys((issue.inst as z.ZodObject).shape).join(' ') : undefined,
  });
  if (result.success) return result.data;
  throw reject(...result.error.issues.flatMap((issue) => flawsOf(issue, [])));
}

function flawsOf(issue: z.core.$ZodIssue, parent: Path): Flaw[] {
  const path = [...parent, ...(issue.path as Path)];
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => unknownKey(path, key, issue.message.split(' ')));
    case 'invalid_type':
      return [typeFlaw(path, issue.expected, issue.input)];
    case 'invalid_union': {
      const rightType = issue.errors.find(([first]) => first?.code !== 'invalid_type' || first.path.length > 0);
      return (rightType ?? issue.errors[0] ?? []).flatMap((inner) => flawsOf(inner, path));
    }
    case 'invalid_value':
      return [flaw(path, (m) => m.oneOf(issue.values.join(', ')))];
    case 'too_small':
      if (issue.origin !== 'number') return [flaw(path, (m) => m.empty)];
      return [flaw(path, (m) => m.tooSmall(Number(issue.minimum), !!issue.inclusive))];
    case 'invalid_key':
    case 'invalid_format':
      return [flaw(path, (m) => m.notAName)];
    case 'custom':
      return [flaw(path, (m) => (issue.message === EMPTY ? m.empty : m.wrongType('function', typeof issue.input)))];
    default:
      return [flaw(path, () => issue.message)];
  }
}
