import vm from 'node:vm';
import { inLanguage, LANGUAGES, type Text } from '../base/language.ts';
import { nearest } from '../base/nearest.ts';
import { builtInAt } from '../sandbox/built-in-path.ts';
import type { Supplies } from '../sandbox/bundle.ts';
import type { Answer } from '../values/answer.ts';
import { DEFAULT_TOLERANCE, type Tolerance } from '../values/tolerance.ts';
import type { ValueType } from '../values/type.ts';
import type { Value } from '../values/value.ts';
import { flaw, type Reject, rejectUnder } from './flaws.ts';
import { kindOf, refuseForeignKeys } from './kinds/index.ts';
import type { Contract, Kind } from './kinds/kind.ts';
import { checkPackages, offering } from './packages.ts';
import { checkProvided, providing } from './provided.ts';
import { type CaseSpec, type Settings, type Spec, specSchema } from './schema.ts';
import { readValue } from './written-value.ts';
import { readYaml } from './yaml-file.ts';

/** What a case asks. */
export interface Question {
  name?: Text;
  topic?: Text;
  /** As feedback shows it: the arguments by name, with any script, or a program's standard input. */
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
  extends Pick<Spec, 'title' | 'lesson' | 'task' | 'points' | 'hints' | 'mistakes' | 'starter'> {
  id: string;
  /** The name of its work file and of its reference, without `.ts`. Mostly its id. */
  file: string;
  /** The exercises of that file, itself among them. */
  inSameFile(): Exercise[];
  buildsOn: string[];
  forbid: string[];
  /** Paths under `exercises/`. */
  provided: string[];
  packages: string[];
  supplies: Supplies;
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

/** What an exercise needs of its course. */
export interface CourseFacts {
  dir: string;
  settings: Settings;
  isEdition: boolean;
  /** The course's own `provide` and `packages`, checked. */
  supplied(): Pick<Exercise, 'provided' | 'packages'>;
  /** The names of all the work files. */
  files: string[];
  /** The exercises that an id or a work file's name stands for. */
  idsFor(name: string): string[];
  exercise(id: string): Exercise;
}

/** `toleranceTried` takes the place of the spec's. */
export function readExercise(course: CourseFacts, id: string, specFile: string, toleranceTried?: Tolerance): Exercise {
  const { dir, settings } = course;
  const { data: spec, reject } = readYaml(dir, specFile, specSchema);
  const { title, lesson, task, points, hints, mistakes, starter } = spec;
  const file = workFileOf(spec.file) ?? id;
  if (spec.file && !workFileOf(spec.file)) throw reject(flaw(['file'], (m) => m.badFileName));
  const kind = kindOf(spec);
  refuseForeignKeys(spec, kind, 'specKeys', reject);
  const starters = starter ? LANGUAGES.map((language) => inLanguage(starter, language)) : [];
  const contract = kind.contractOf(spec, starters, reject);
  const tolerance = overridden(overridden(DEFAULT_TOLERANCE, settings.tolerance), toleranceTried ?? spec.tolerance);

  const common = course.supplied();
  const provided = [...new Set([...common.provided, ...checkProvided(dir, spec.provide, course.files, reject)])];
  const packages = [...new Set([...common.packages, ...checkPackages(dir, spec.packages, course.isEdition, reject)])];
  return {
    ...{
      id,
      title,
      lesson,
      task,
      points,
      hints,
      mistakes,
      starter,
      file,
      kind,
      contract,
      tolerance,
      provided,
      packages,
    },
    inSameFile: () =>
      course
        .idsFor(file)
        .map(course.exercise)
        .filter((other) => other.file === file),
    buildsOn: foundationsOf(spec, course.idsFor(file), course, reject),
    forbid: checkForbidden(spec.forbid, reject),
    supplies: { ...providing(dir, provided), ...offering(dir, packages) },
    limits: { ...DEFAULT_LIMITS, ...settings.limits, ...spec.limits },
    examples: spec.cases.map((written, index) =>
      questionOf(written, { kind, contract, tolerance }, rejectUnder(['cases', index], reject)),
    ),
  };
}

/** Undefined unless `file` is a name that any system allows. */
export const workFileOf = (file: unknown): string | undefined =>
  typeof file === 'string' ? /^([\p{L}\p{N}][\p{L}\p{N}_-]*)(\.ts)?$/u.exec(file)?.[1] : undefined;

function foundationsOf({ buildsOn }: Spec, own: string[], { idsFor }: CourseFacts, reject: Reject): string[] {
  return buildsOn.flatMap((name, index) => {
    const ids = idsFor(name);
    if (ids.length > 0 && !ids.some((id) => own.includes(id))) return ids;
    throw reject(flaw(['buildsOn', index], (m) => m.cannotBuildOn(name)));
  });
}

function checkForbidden(names: string[], reject: Reject): string[] {
  if (names.length === 0) return names;
  const globals: object = vm.runInNewContext('delete this.console, this');
  for (const [index, name] of names.entries()) {
    if (typeof builtInAt(globals, name) === 'function') continue;
    const owner = name.replace(/\.[^.]*$/, '');
    const others = [owner, `${owner}.prototype`].flatMap((path) =>
      Object.getOwnPropertyNames(Object(builtInAt(globals, path))).map((key) => `${path}.${key}`),
    );
    const [near] = [...others.filter((other) => other.replace('.prototype', '') === name), ...nearest(name, others)];
    throw reject(flaw(['forbid', index], (m) => m.notForbiddable(name, near ?? 'Math.sqrt')));
  }
  return names;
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
  const input = contract.inputOf(written, reject);
  return {
    name: written.name,
    topic: written.topic,
    input,
    tolerance: overridden(tolerance, written.tolerance),
    claim: claimOf(written, contract, answerTypeOf(contract, input), reject),
    reject,
  };
}

export const answerTypeOf = (contract: Contract, input: Value): ValueType =>
  contract.typeOfAnswerTo?.(input) ?? contract.answerType.type;

function claimOf(
  { expect, throws }: CaseSpec,
  contract: Contract,
  type: ValueType,
  reject: Reject,
): Answer | undefined {
  if (expect !== undefined && throws) throw reject(flaw(['expect'], (m) => m.expectAndThrows));
  if (throws) return { kind: 'threw', message: '', mustSay: throws === true ? undefined : throws };
  return expect === undefined ? undefined : contract.answerOf(readValue(expect, type, ['expect'], reject));
}
