// The seam between the grader and the kinds of exercise. Nothing outside this folder asks which kind it has.
import type * as z from 'zod';
import type { Catalogue, Language } from '../../base/language.ts';
import type { Problem } from '../../base/problem.ts';
import type { EntryPoint } from '../../sandbox/protocol.ts';
import type { Answer } from '../../values/answer.ts';
import type { ValueType } from '../../values/type.ts';
import type { Value } from '../../values/value.ts';
import type { Reject } from '../flaws.ts';
import type { PlotSpec } from '../plot-spec.ts';

/** One of a key's own solvers: a sound method or a mistake. It is a function or a class, or a file's exports. */
export type Solver = ((...args: unknown[]) => unknown) | Record<string, unknown>;

export type Written<Keys extends z.ZodRawShape> = z.output<z.ZodObject<Keys>>;

/** A kind of exercise, such as a function or a program. All its keys are optional in the schema. */
export interface Kind<SpecKeys extends z.ZodRawShape = z.ZodRawShape, CaseKeys extends z.ZodRawShape = z.ZodRawShape> {
  /** The key that makes a spec this kind. */
  marker: string;
  /** As a sentence about it begins: "A program". */
  noun: Catalogue<string>;
  specKeys: SpecKeys;
  caseKeys: CaseKeys;
  /** `starters` is the code that the author gives students, which may declare types. */
  contractOf(spec: Written<SpecKeys>, starters: string[], reject: Reject): Contract<Written<CaseKeys>>;
}

/** What an answer is compared by, in place of itself. */
export interface Measure {
  source: string;
  /** The arguments of one call of it, as a module's entry takes them. */
  encode(answer: Value, input: Value): string;
  reject(cause: string): Problem;
}

/** What one exercise asks of a student's file. */
export interface Contract<WrittenCase = Record<string, unknown>> {
  entry: EntryPoint;
  /** The type of the answer, and how the author wrote it. */
  answerType: { type: ValueType; text: string };
  /** Where that depends on the case. */
  typeOfAnswerTo?(input: Value): ValueType;
  measure?: Measure;
  /** The line of code that is shown with the task. */
  declaration?: string;
  plot?: PlotSpec;
  /** The generated starter, in parts, since another exercise of the same file may have declared one already. */
  starterParts(language: Language): { declares: string; code: string }[];
  /** A case's input, as feedback shows it. */
  inputOf(written: WrittenCase, reject: Reject): Value;
  /** The same for what a student typed. What they leave out is as in `example`. */
  typedInput(typed: string, example: Value, reject: Reject): Value;
  /** The same input, as the entry takes it. */
  encode(input: Value): string;
  /** What a case's `expect` stands for. */
  answerOf(expect: Value): Answer;
  /** Runs a solver in this process. Rejects if it throws. */
  ask(solve: Solver, encodedInput: string): Promise<Answer>;
  /** A file that gives the same answer to every case. */
  constantCode(expression: string): string;
}
