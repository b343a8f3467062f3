import type { Tolerance } from '../compare/tolerance.ts';
import type { Text } from '../text/language.ts';
import type { Problem } from '../text/problem.ts';
import { toValue } from '../values/to-value.ts';
import type { Fields, Value } from '../values/value.ts';
import { type Flaw, flaw, wrongType } from './flaws.ts';
import { type CaseSpec, type PlotSpec, type Settings, type Spec, specSchema } from './schema.ts';
import { parseType, recordOf, type TypeCheck } from './type-check.ts';
import { readYaml } from './yaml-file.ts';

export interface Signature {
  name: string;
  params: Record<string, string>;
  returns: string;
}

/** A case before the reference has answered it. */
export interface Question {
  name?: Text;
  /** A function's arguments by name, in call order, or a program's standard input. */
  input: Fields | string;
  tolerance: Tolerance;
  /** What the author says that the reference will do. */
  claim: { throws: boolean; expect?: Value };
  /** The error for a flaw in this case, pointing to where it was written or generated. */
  reject(flaw: Flaw): Problem;
}

/** A spec with the course's defaults filled in. */
export interface Exercise
  extends Pick<Spec, 'title' | 'lesson' | 'task' | 'points' | 'hints' | 'mistakes' | 'starter' | 'plot'> {
  id: string;
  /** Absent for a program. */
  signature?: Signature;
  tolerance: Tolerance;
  limits: { seconds: number; outputMB: number };
  examples: Question[];
}

const DEFAULT_TOLERANCE: Tolerance = { abs: 1e-9, rel: 1e-9 };
const DEFAULT_LIMITS: Exercise['limits'] = { seconds: 2, outputMB: 16 };
const SIGNATURE_KEYS = ['function', 'params', 'returns'] as const;

export function readExercise(courseDir: string, id: string, file: string, settings: Settings): Exercise {
  const { data: spec, reject } = readYaml(courseDir, file, specSchema);
  const flaws = [...signatureFlaws(spec), ...(spec.plot ? plotFlaws(spec.plot, spec) : [])];
  if (flaws.length > 0) throw reject(flaws);

  const { title, lesson, task, points, hints, mistakes, starter, plot, function: name, params, returns } = spec;
  const signature = name && params && returns ? { name, params, returns } : undefined;
  const tolerance = { ...DEFAULT_TOLERANCE, ...settings.tolerance, ...spec.tolerance };
  const { seconds, outputMB } = { ...DEFAULT_LIMITS, ...settings.limits, ...spec.limits };
  const toQuestion = questionMaker({ signature, tolerance });
  const examples = spec.cases.map((written, index) =>
    toQuestion(written, ({ path, text }) => reject([{ path: ['cases', index, ...path], text }])),
  );
  const limits = { seconds, outputMB };
  return { id, title, lesson, task, points, hints, mistakes, starter, plot, signature, tolerance, limits, examples };
}

function signatureFlaws(spec: Spec): Flaw[] {
  return SIGNATURE_KEYS.flatMap((key) => {
    if (spec.program) return spec[key] ? flaw([key], (m) => m.notForPrograms(key)) : [];
    return spec[key] ? [] : flaw([key], (m) => m.missingKey(key));
  });
}

function plotFlaws(plot: PlotSpec, spec: Spec): Flaw[] {
  if (spec.program) return [flaw(['plot'], (m) => m.notForPrograms('plot'))];
  const roots = [...Object.keys(spec.params ?? {}), 'result'];
  return Object.entries(plot).flatMap(([key, paths]) =>
    [paths]
      .flat()
      .filter((path) => !roots.includes(path.replace(/\..*/, '')))
      .map((path) => flaw(['plot', key], (m) => m.badPlotPath(path, roots.join(', ')))),
  );
}

/** Checks cases, from the spec or the key, against the exercise's signature. */
export function questionMaker({
  signature,
  tolerance,
}: Pick<Exercise, 'signature' | 'tolerance'>): (written: CaseSpec, reject: Question['reject']) => Question {
  const params = Object.entries(signature?.params ?? {});
  const fitsParams = recordOf(new Map(params.map(([name, type]): [string, TypeCheck] => [name, parseType(type)])));
  const fitsReturn = parseType(signature?.returns ?? 'string');

  return ({ name, args, stdin, throws = false, ...written }, reject) => {
    const given = args && (toValue(args) as Fields);
    const expect = written.expect === undefined ? undefined : toValue(written.expect);
    const found =
      (signature ? (functionCaseFlaw(stdin) ?? fitsParams(given ?? {}, ['args'])) : programCaseFlaw(args, stdin)) ??
      (expect === undefined
        ? undefined
        : throws
          ? flaw(['expect'], (m) => m.expectAndThrows)
          : fitsReturn(expect, ['expect']));
    if (found) throw reject(found);
    const input = stdin ?? Object.fromEntries(params.map(([param]) => [param, given?.[param] as Value]));
    return { name, input, tolerance: { ...tolerance, ...written.tolerance }, claim: { throws, expect }, reject };
  };
}

function functionCaseFlaw(stdin: string | undefined): Flaw | undefined {
  return stdin === undefined ? undefined : flaw(['stdin'], (m) => m.stdinInFunction);
}

function programCaseFlaw(args: unknown, stdin: string | undefined): Flaw | undefined {
  if (args) return flaw(['args'], (m) => m.notForPrograms('args'));
  return stdin === undefined ? wrongType(['stdin'], 'string', stdin) : undefined;
}
