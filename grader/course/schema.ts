import * as z from 'zod';
import { LANGUAGES } from '../base/language.ts';
import { assignmentSchema } from './assignment.ts';
import { KINDS } from './kinds/index.ts';
import { textSchema, words } from './words.ts';

/** Every kind's keys, so that editors complete them all. A spec is held to its own kind's when it is read. */
const keysOfKinds = (part: 'specKeys' | 'caseKeys'): object => Object.assign({}, ...KINDS.map((kind) => kind[part]));

const tolerance = z
  .strictObject({ abs: z.number().min(0).optional(), rel: z.number().min(0).optional() })
  .describe('A number passes when |got − expected| ≤ max(abs, rel × |expected|). Both default to 1e-9.');

const limits = z.strictObject({
  seconds: z.number().positive().optional().describe('Processor time for one case. Default 2.'),
  outputMB: z.number().positive().optional().describe('All returned or printed answers together. Default 16.'),
});

const supplies = {
  provide: z.array(words).default([]).describe('Files under exercises/ that the code may import or read.'),
  packages: z.array(words).default([]).describe("Packages from the course's node_modules that the code may import."),
};

export const caseSchema = z.strictObject({
  name: textSchema.optional(),
  topic: textSchema
    .optional()
    .describe('What the case is about. A student who fails only hidden cases is told their topics.'),
  ...keysOfKinds('caseKeys'),
  expect: z.unknown().optional().describe('The reference decides the answer, and must agree with this.'),
  throws: z
    .union([z.boolean(), words])
    .optional()
    .describe('The right outcome is to throw: true, or text that the message must contain.'),
  tolerance: tolerance.optional(),
});

export const specSchema = z.strictObject({
  title: textSchema,
  lesson: textSchema.optional().describe('Markdown that `show` prints before the task.'),
  task: textSchema.describe('Markdown: everything that a student needs in order to pass.'),
  ...keysOfKinds('specKeys'),
  file: words.optional().describe('The name of a work file that several exercises share, without .ts.'),
  ...supplies,
  forbid: z.array(words).default([]).describe('Built-in functions that the code may not call, such as Math.sqrt.'),
  buildsOn: z
    .array(words)
    .default([])
    .describe("Exercises that this one may import. Where a student's own fails, the reference's is tried."),
  points: z.number().min(0).default(10),
  tolerance: tolerance.optional(),
  limits: limits.optional(),
  cases: z.array(caseSchema).min(1),
  hints: z.array(textSchema).default([]),
  mistakes: z.record(z.string(), textSchema).default({}).describe("A message for each of the key's wrong solvers."),
  starter: textSchema.optional().describe('The first content of the work file, in place of the generated one.'),
});

export const settingsSchema = z.strictObject({
  title: textSchema.optional(),
  language: z.enum(LANGUAGES).optional().describe("The default language of messages, in place of the system's."),
  languages: z.array(z.enum(LANGUAGES)).min(1).optional().describe('`verify` wants every text in each of these.'),
  tolerance: tolerance.optional(),
  limits: limits
    .extend({ memoryMB: z.number().min(128).optional().describe('Memory for one submission. Default 512.') })
    .optional(),
  provide: supplies.provide.unwrap().optional(),
  packages: supplies.packages.unwrap().optional(),
  assignments: z.record(z.string(), assignmentSchema).optional().describe('In the order of the term.'),
});

export const courseKeySchema = z.strictObject({ seed: z.union([words, z.number()]).optional() });

export type Spec = z.output<typeof specSchema>;
export type CaseSpec = z.output<typeof caseSchema>;
export type Settings = z.output<typeof settingsSchema>;
