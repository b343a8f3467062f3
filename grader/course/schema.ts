import * as z from 'zod';
import { LANGUAGES } from '../text/language.ts';
import { EMPTY } from './flaws.ts';

const words = z.string().min(1);
const identifier = z.string().regex(/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u);

const translations = z.strictObject({ en: words.optional(), ja: words.optional() });
export const textSchema = z.union([words, translations.refine(({ en, ja }) => en ?? ja, EMPTY)]);

const tolerance = z
  .strictObject({ abs: z.number().min(0).optional(), rel: z.number().min(0).optional() })
  .describe('A number passes when |got − expected| ≤ max(abs, rel × |expected|). Both default to 1e-9.');

const limits = z.strictObject({
  seconds: z.number().positive().optional().describe('Processor time for one case. Default 2.'),
  outputMB: z.number().positive().optional().describe('All returned or printed answers together. Default 16.'),
});

export const caseSchema = z.strictObject({
  name: textSchema.optional(),
  args: z.record(z.string(), z.unknown()).optional().describe("A function's arguments, by name."),
  stdin: z.string().optional().describe("A program's standard input."),
  expect: z.unknown().optional().describe('The reference decides the answer, and must agree with this.'),
  throws: z.boolean().optional().describe('The right outcome is to throw.'),
  tolerance: tolerance.optional(),
});

const plot = z
  .strictObject({
    x: words.describe('Path to the x values, such as xs.'),
    y: words.optional().describe('Path to the y values of the data points.'),
    curve: z
      .union([words, z.array(words).min(1)])
      .optional()
      .describe('Polynomial coefficients, highest power first, such as [result.m, result.b].'),
    through: words.optional().describe('Path to one y for each x, joined by a line.'),
  })
  .describe("A picture of a case. A path starts with a parameter's name or with result.");

export const specSchema = z.strictObject({
  title: textSchema,
  lesson: textSchema.optional().describe('Markdown that `show` prints before the task.'),
  task: textSchema.describe('Markdown: everything that a student needs in order to pass.'),
  function: identifier.optional().describe('The name that the student exports.'),
  params: z.record(identifier, words).optional().describe('TypeScript types by name, in call order.'),
  returns: words.optional().describe('The TypeScript type of the answer.'),
  program: z.boolean().optional().describe('Standard input to printed output, in place of a function.'),
  points: z.number().min(0).default(10),
  tolerance: tolerance.optional(),
  limits: limits.optional(),
  cases: z.array(caseSchema).min(1),
  hints: z.array(textSchema).default([]),
  mistakes: z.record(z.string(), textSchema).default({}).describe("A message for each of the key's wrong solvers."),
  starter: textSchema.optional().describe('The first content of the work file, in place of the generated one.'),
  plot: plot.optional(),
});

export const settingsSchema = z.strictObject({
  title: textSchema.optional(),
  language: z.enum(LANGUAGES).optional().describe("The default language of messages, in place of the system's."),
  languages: z.array(z.enum(LANGUAGES)).min(1).optional().describe('`verify` wants every text in each of these.'),
  tolerance: tolerance.optional(),
  limits: limits
    .extend({ memoryMB: z.number().min(128).optional().describe('Memory for one submission. Default 512.') })
    .optional(),
});

export const courseKeySchema = z.strictObject({ seed: z.union([words, z.number()]).optional() });

export type Spec = z.output<typeof specSchema>;
export type CaseSpec = z.output<typeof caseSchema>;
export type PlotSpec = z.output<typeof plot>;
export type Settings = z.output<typeof settingsSchema>;
