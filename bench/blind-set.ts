// Answers that were written with no sight of the grader, and what the grader says of each.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { type Course, openCourse } from '../grader/course/course.ts';
import { PACKAGE_DIR } from '../grader/installation.ts';
import { assess } from '../grader/judge/assess.ts';
import type { Sources, Verdict } from '../grader/judge/verdict.ts';
import { pinpoint } from '../grader/pinpoint/pinpoint.ts';
import { Submission } from '../grader/submission/submission.ts';
import { folderOf, textFile } from '../grader/submission/tree.ts';
import { fullSuites } from '../grader/suite/build.ts';
import { visibleSuites } from '../grader/suite/visible.ts';

const answerSchema = z.object({
  exercise: z.string(),
  /** Each line that could fairly be pointed to ends in a «note». A right answer has none. */
  code: z.string(),
  files: z.record(z.string(), z.string()).default({}),
  /** The ids of causes that would be untrue of it. */
  untrue: z.array(z.string()).default([]),
});
const setSchema = z.object({ course: z.string(), answers: z.array(answerSchema) });

const COURSES: Record<string, string> = { 'least-squares': '.', methods: 'examples/integration' };
const NOTE = / *«.*»/g;

export interface Marked {
  verdict: Verdict;
  /** With their notes. */
  sources: Sources;
  isRight: boolean;
  hasTrueLine: boolean;
  /** The line has no note, but the edit that was found there passes the hidden cases too. */
  isOtherCure: boolean;
  hasTrueCause: boolean;
  isMisled: boolean;
  milliseconds: number;
}

export async function markBlindSet(path: string, withAuthoring: boolean): Promise<Marked[]> {
  const set = setSchema.parse(parse(readFileSync(path, 'utf8')));
  const course = openCourse(resolve(PACKAGE_DIR, COURSES[set.course] ?? set.course));
  const marked: Marked[] = [];
  for (const { exercise, code, files, untrue } of set.answers) {
    const sources = { ...files, [`${course.fileOf(exercise)}.ts`]: code };
    const submission = await handIn(course, sources);
    const suites = (await visibleSuites(course, [exercise])).map((suite) =>
      withAuthoring ? suite : { ...suite, fingerprints: [] },
    );
    const judgement = await assess(course, submission, suites);
    const start = performance.now();
    const { exercises, mends } = await pinpoint(course, judgement, suites, submission);
    const verdict = exercises[0] as Verdict;
    const milliseconds = performance.now() - start;

    const { at, diagnosis, remarks = [] } = verdict;
    const causes = [diagnosis ?? [], remarks.filter((remark) => !remark.at)].flat().map(({ id }) => id);
    const hasTrueLine = at !== undefined && (sources[at.file]?.split('\n')[at.line - 1]?.includes('«') ?? false);
    const hasTrueCause = causes.some((id) => !untrue.includes(id));
    const isOtherCure =
      at !== undefined && !hasTrueLine && (await passesAll(course, exercise, mends.get(exercise)?.cured));
    const isMisled = (at !== undefined && !hasTrueLine && !isOtherCure) || causes.some((id) => untrue.includes(id));
    const isRight = !Object.values(sources).some((text) => text.includes('«'));
    marked.push({ verdict, sources, isRight, hasTrueLine, isOtherCure, hasTrueCause, isMisled, milliseconds });
  }
  return marked;
}

function handIn(course: Course, sources: Sources): Promise<Submission> {
  const files = Object.entries(sources).map(([name, text]) => textFile(name, text.replace(NOTE, '')));
  return Submission.search(folderOf('work', files), course.files);
}

async function passesAll(course: Course, id: string, sources: Sources | undefined): Promise<boolean> {
  if (!sources) return false;
  const { exercises } = await assess(course, await handIn(course, sources), await fullSuites(course, [id]));
  return exercises[0]?.status === 'passed';
}
