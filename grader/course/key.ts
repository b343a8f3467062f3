import * as z from 'zod';
import { problem } from '../base/problem.ts';
import { formatPath } from '../values/paths.ts';
import { type Exercise, questionOf, type WrittenQuestion } from './exercise.ts';
import { type Flaw, flaw, type Reject, validate } from './flaws.ts';
import { type KeyFile, loadKeyFile } from './key-file.ts';
import type { Solver } from './kinds/kind.ts';
import { specMessages } from './messages.ts';
import { seededRandom } from './random.ts';
import { caseSchema } from './schema.ts';

/** One form of a known mistake. Several can share an id. */
export interface WrongSolver {
  id: string;
  solve: Solver;
  noisy: boolean;
}

/** What an exercise's key file offers. Without one, every part is empty. */
export interface ExerciseKey {
  practice(seed: string): WrittenQuestion[];
  hidden(seed: string): WrittenQuestion[];
  methods: Record<string, Solver>;
  mistakes: WrongSolver[];
  sources: string[];
}

const DEFAULT_COUNT = 12;
const NO_KEY: ExerciseKey = { practice: () => [], hidden: () => [], methods: {}, mistakes: [], sources: [] };

const callable = z.custom<(...args: unknown[]) => unknown>((value) => typeof value === 'function');
const isExports = (value: unknown): boolean =>
  Object(value) === value && !Array.isArray(value) && !('noisy' in Object(value));
const solver = z.custom<Solver>((value) => typeof value === 'function' || isExports(value));
const count = z.int().min(0).default(DEFAULT_COUNT);
const keySchema = z.strictObject({
  generate: callable.optional(),
  counts: z.strictObject({ practice: count, hidden: count }).prefault({}),
  hidden: z.array(z.unknown()).default([]),
  methods: z.record(z.string(), solver).default({}),
  mistakes: z.record(z.string(), z.union([solver, z.array(solver), z.strictObject({ noisy: solver })])).default({}),
});

export async function loadKey(courseDir: string, exercise: Exercise): Promise<ExerciseKey> {
  const keyFile = await loadKeyFile(courseDir, exercise);
  if (!keyFile) return NO_KEY;
  const { generate, counts, hidden, methods, mistakes } = validateKey(keyFile, exercise);

  function toQuestion(written: unknown, label: string): WrittenQuestion {
    const reject = rejectIn(keyFile as KeyFile, label);
    return questionOf(validate(caseSchema, written, reject), exercise, reject);
  }

  const series = (kind: 'practice' | 'hidden', seed: string): WrittenQuestion[] =>
    Array.from({ length: generate ? counts[kind] : 0 }, (_, index) => {
      const random = seededRandom(JSON.stringify([seed, exercise.id, kind, index]));
      let written: unknown;
      try {
        written = generate?.(random, { index, size: index / Math.max(1, counts[kind] - 1) });
      } catch (error) {
        throw keyFile.blame(error);
      }
      return toQuestion(written ?? null, `generate(${kind} ${index})`);
    });

  return {
    practice: (seed) => series('practice', seed),
    hidden: (seed) => [
      ...hidden.map((written, index) => toQuestion(written, `hidden[${index}]`)),
      ...series('hidden', seed),
    ],
    methods,
    mistakes: Object.entries(mistakes).flatMap(([id, forms]): WrongSolver | WrongSolver[] =>
      'noisy' in forms
        ? { id, solve: forms.noisy as Solver, noisy: true }
        : [forms].flat().map((solve) => ({ id, solve, noisy: false })),
    ),
    sources: keyFile.sources,
  };
}

function validateKey(keyFile: KeyFile, exercise: Exercise): z.output<typeof keySchema> {
  const reject = rejectIn(keyFile, 'key');
  if (keyFile.exported === undefined) throw reject(flaw([], (m) => m.noDefaultExport));
  const key = validate(keySchema, keyFile.exported, reject);
  const unexplained = Object.keys(key.mistakes).find((id) => !Object.hasOwn(exercise.mistakes, id));
  if (unexplained === undefined) return key;
  throw reject(flaw(['mistakes', unexplained], (m) => m.mistakeWithoutMessage(unexplained)));
}

/** Data that code made has no lines, so a `label` says which part of the key made it. */
function rejectIn({ file }: KeyFile, label: string): Reject {
  return (...flaws) => {
    const { path, text } = flaws[0] as Flaw;
    return problem(specMessages, (_m, language) => `${file}: ${label}${formatPath(path)}: ${text[language]}`);
  };
}
