// What `run_autograder` starts on Gradescope: one student's submission in, results.json out.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import * as z from 'zod';
import { latenessIn } from '../authoring/release/gradescope-metadata.ts';
import { LANGUAGES, localize } from '../base/language.ts';
import { Problem } from '../base/problem.ts';
import { openCourse, resolveAssignment } from '../course/course.ts';
import { assess } from '../judge/assess.ts';
import { forStudent } from '../judge/for-student.ts';
import { pinpoint } from '../pinpoint/pinpoint.ts';
import { describeTrouble } from '../report/explain.ts';
import { gradescopeTest, gradescopeTotal } from '../report/gradescope.ts';
import { feedbackMessages } from '../report/wording/feedback.ts';
import { diskFolder } from '../submission/disk.ts';
import { Submission } from '../submission/submission.ts';
import { fullSuiteFinder, fullSuites } from '../suite/build.ts';
import { describeError } from './errors.ts';

const [root, language, assignmentId] = z
  .tuple([z.string(), z.enum(LANGUAGES), z.string().optional()])
  .parse(process.argv.slice(2));
const resultsFile = join(root, 'results', 'results.json');

async function main(): Promise<void> {
  rmSync(resultsFile, { force: true });
  const course = openCourse(join(root, 'source', 'course'));
  const submission = await Submission.search(diskFolder(join(root, 'submission')), course.files);
  const assignment = assignmentId === undefined ? undefined : resolveAssignment(course, assignmentId);
  const suites = await fullSuites(course, assignment?.exercises ?? course.ids);
  const fullSuiteOf = fullSuiteFinder(course, suites);
  const judgement = await assess(course, submission, suites, { fullSuiteOf });
  const { exercises, sources } = await pinpoint(course, judgement, suites, submission);
  // Gradescope has no blank score. Without results it reports that the autograder failed, which is true; 0 is not.
  const trouble = exercises.find((verdict) => verdict.trouble)?.trouble;
  if (trouble) throw new Problem(localize(feedbackMessages, (_m, each) => describeTrouble(trouble, each)));

  const tests = exercises.map((verdict) =>
    gradescopeTest(forStudent(verdict), course.exercise(verdict.id), { sources, language }),
  );
  const lateness = assignment && latenessIn(join(root, 'submission_metadata.json'), assignment);
  const total = lateness?.percent ? gradescopeTotal(exercises, lateness, language) : {};
  writeFileSync(resultsFile, JSON.stringify({ stdout_visibility: 'hidden', ...total, tests }));
}

await main().catch((error: unknown) => {
  process.stderr.write(`${describeError(error, language)}\n`);
  process.exitCode = 2;
});
