// One assignment's facts: who handed in what and when, and each verdict. No total is among them.
import * as z from 'zod';
import { textSchema } from '../course/words.ts';
import { personSchema } from '../downloads/person.ts';
import { STATUSES, verdictSchema } from '../judge/verdict.ts';
import { troubleSchema } from '../submission/trouble.ts';

export const scoreSchema = z.number().nullable();
export const outputPathSchema = z.string().regex(/^(feedback\/)?[^/\\]+\.(csv|html|xlsx|zip)$/);

/** One call of `grade` or `regrade`, with what it takes to reproduce it. */
const runSchema = z.object({
  at: z.string(),
  path: z.string(),
  /** How the download was read. `stored` for a regrade, which has none. */
  layout: z.string(),
  hanamaru: z.string(),
  node: z.string(),
  platform: z.string(),
  layers: z.array(z.string()),
  /** For each exercise graded, a digest of its cases, answers and rules. */
  suites: z.record(z.string(), z.string()),
  leftOut: z.array(z.object({ path: z.string(), reason: z.enum(['no-owner', 'unsafe', 'earlier-attempt']) })),
});

const handInSchema = z.object({
  /** The position in `runs` of the run that brought it. */
  run: z.int(),
  /** The download's own number for it: Canvas's upload number, or a time. */
  order: z.number().optional(),
  /** When it was handed in. */
  at: z.string().optional(),
  /** The LMS marked it late. */
  late: z.boolean().optional(),
  /** The group that it counts through, where it is not the student's own. */
  group: z.string().optional(),
  /** Its code, by path, as gzipped JSON in base64. */
  files: z.string(),
  /** The names of its other files. */
  others: z.array(z.string()).optional(),
  /** What lay outside its work folder. */
  passedOver: z.array(z.string()).optional(),
  unreadable: z.array(troubleSchema).optional(),
  /** Set where only the files for these exercises were stored, as release 0.1.0 did. */
  covers: z.array(z.string()).optional(),
});

/** A verdict without its failed cases, which are in the evidence. */
export const gradeSchema = verdictSchema
  .pick({
    id: true,
    status: true,
    score: true,
    max: true,
    diagnosis: true,
    at: true,
    remarks: true,
    wrongAnswers: true,
  })
  .extend(verdictSchema.pick({ file: true, otherFiles: true, trouble: true, withReference: true }).shape)
  .extend({
    /** The position in `runs` of the run that gave it. Absent where no work of this student's was judged. */
    run: z.int().optional(),
    /** The positions of the cases that failed. */
    failed: z.object({ visible: z.array(z.int()), hidden: z.array(z.int()) }).optional(),
    /** On the easiest failing case it threw an error, where an answer was wanted. */
    threw: z.boolean().optional(),
    /** The different scores that this one replaced, oldest first. */
    replaced: z.array(z.object({ run: z.int().optional(), status: z.enum(STATUSES), score: scoreSchema })).optional(),
    /** It imports a file that this assignment's hand-ins lack. */
    needsEarlierWork: z.boolean().optional(),
  });

export const studentSchema = personSchema.extend({
  /** Other spellings of the name, in downloads and rosters. */
  otherNames: z.array(z.string()).optional(),
  /** The group whose work this is. */
  group: z.string().optional(),
  /** The last grade sheet excused them. */
  excused: z.boolean().optional(),
  /** Set when the last roster did not have this student. */
  notOnRoster: z.boolean().optional(),
  /** The student's page, which keeps its name from run to run. */
  feedback: outputPathSchema.optional(),
  /** Where the student's folder leads, if it is a link. */
  link: z.string().optional(),
  /** The last run that found work of this student's. */
  lastRun: z.int().optional(),
  /** A time of handing in that the roster gave and that could not be read. */
  unreadableTime: z.string().optional(),
  /** Files that were handed in, but were neither graded nor imported. */
  unusedFiles: z.array(z.string()).optional(),
  /** Oldest first. */
  handIns: z.array(handInSchema).default([]),
  /** By run: the failed cases and the code, as gzipped JSON in base64. No score depends on it. */
  evidence: z.record(z.string(), z.string()).optional(),
});

export const gradebookSchema = z.object({
  /** Set for grades of the course's own code, which a later run may replace. */
  trial: z.boolean().optional(),
  /** The id of the assignment, if the command named one. */
  assignment: z.string().optional(),
  course: z.object({
    title: textSchema.optional(),
    path: z.string(),
    /** Those that count, in course order. */
    exercises: z.array(
      z.object({
        id: z.string(),
        title: textSchema,
        function: z.string().optional(),
        file: z.string().optional(),
        max: z.number(),
      }),
    ),
  }),
  runs: z.array(runSchema).min(1),
  /** The last roster, for a regrade. */
  roster: z
    .object({
      name: z.string(),
      /** The file, gzipped, in base64. */
      packed: z.string(),
      /** For a grade sheet: its system, the heading of its column, its place in the LMS, and what went into it. */
      sheet: z
        .object({
          lms: z.string(),
          column: z.string(),
          target: z.string().optional(),
          chargesLateness: z.boolean().optional(),
          exercises: z.array(z.string()),
        })
        .optional(),
    })
    .optional(),
});

export type Run = z.output<typeof runSchema>;
export type StoredHandIn = z.output<typeof handInSchema>;
export type Grade = z.output<typeof gradeSchema>;

export interface Student extends z.output<typeof studentSchema> {
  /** One for each exercise that was ever judged, whether or not it still counts. */
  grades: Grade[];
}

export interface Gradebook extends z.output<typeof gradebookSchema> {
  students: Student[];
}

/** Whether a grade comes from running the student's code, or trying to. */
export const isEarned = ({ status }: Grade): boolean => status !== 'missing' && status !== 'ungraded';
