import { inLanguage, LANGUAGES, type Text } from '../base/language.ts';
import type { Answer } from '../values/answer.ts';
import { toValue } from '../values/to-value.ts';
import { DEFAULT_TOLERANCE, type Tolerance } from '../values/tolerance.ts';
import { findMisfit } from '../values/type.ts';
import type { Value } from '../values/value.ts';
import { flaw, misfitFlaw, type Reject, rejectUnder } from './flaws.ts';
import { kindOf, refuseForeignKeys } from './kinds/index.ts';
import type { Contract, Kind } from './kinds/kind.ts';
import { type CaseSpec, type Settings, type Spec, specSchema } from './schema.ts';
import { readYaml } from './yaml-file.ts';

/** What a case asks. */
export interface Question {
  name?: Text;
  /** As feedback shows it: a function's arguments by name, or a program's standard input. */
  input: Value;
  tolerance: Tolerance;
}

/** A question as its author wrote it, before the reference has answered. */
export interface WrittenQuestion extends Question {
  /** What the author says that the reference will do. */
  claim?: Answer;
  reject: Reject;
}

/** A spec with the course's defaults filled in. */
export interface Exercise
  extends Pick<Spec, 'title' | 'lesson' | 'task' | 'points' | 'hints' | 'mistakes' | 'starter' | 'buildsOn'> {
  id: string;
  kind: Kind;
  contract: Contract;
  tolerance: Tolerance;
  limits: Limits;
  examples: WrittenQuestion[];
}

export interface Limits {
  seconds: number;
  outputMB: number;
  memoryMB: number;
}

export const DEFAULT_LIMITS: Limits = { seconds: 2, outputMB: 16, memoryMB: 512 };

/** `toleranceTried` takes the place of the spec's. */
export function readExercise(
  { dir, ids, settings }: { dir: string; ids: string[]; settings: Settings },
  id: string,
  file: string,
  toleranceTried?: Tolerance,
): Exercise {
  const { data: spec, reject } = readYaml(dir, file, specSchema);
  const { title, lesson, task, points, hints, mistakes, starter, buildsOn } = spec;
  const stray = buildsOn.findIndex((other) => other === id || !ids.includes(other));
  if (stray >= 0) throw reject(flaw(['buildsOn', stray], (m) => m.cannotBuildOn(buildsOn[stray] as string)));
  const kind = kindOf(spec);
  refuseForeignKeys(spec, kind, 'specKeys', reject);
  const starters = starter ? LANGUAGES.map((language) => inLanguage(starter, language)) : [];
  const contract = kind.contractOf(spec, starters, reject);
  const tolerance = overridden(overridden(DEFAULT_TOLERANCE, settings.tolerance), toleranceTried ?? spec.tolerance);
  const limits = { ...DEFAULT_LIMITS, ...settings.limits, ...spec.limits };
  const examples = spec.cases.map((written, index) =>
    questionOf(written, { kind, contract, tolerance }, rejectUnder(['cases', index], reject)),
  );
  return {
    id,
    title,
    lesson,
    task,
    points,
    hints,
    mistakes,
    starter,
    buildsOn,
    kind,
    contract,
    tolerance,
    limits,
    examples,
  };
}

function overridden(tolerance: Tolerance, by: Partial<Tolerance> | undefined): Tolerance {
  return by ? { abs: by.abs ?? tolerance.abs, rel: by.rel ?? tolerance.rel } : tolerance;
}

/** Checks a case, from the spec or the key, against the exercise's contract. */
export function questionOf(
  written: CaseSpec,
  { kind, contract, tolerance }: Pick<Exercise, 'kind' | 'contract' | 'tolerance'>,
  reject: Reject,
): WrittenQuestion {
  refuseForeignKeys(written, kind, 'caseKeys', reject);
  return {
    name: written.name,
    input: contract.inputOf(written, reject),
    tolerance: overridden(tolerance, written.tolerance),
    claim: claimOf(written, contract, reject),
    reject,
  };
}

function claimOf({ expect, throws }: CaseSpec, contract: Contract, reject: Reject): Answer | undefined {
  if (expect === undefined) return throws ? { kind: 'threw', message: '' } : undefined;
  if (throws) throw reject(flaw(['expect'], (m) => m.expectAndThrows));
  const value = toValue(expect);
  const misfit = findMisfit(contract.answerType.type, value);
  if (misfit) throw reject(misfitFlaw(['expect'], misfit));
  return contract.answerOf(value);
}
