// An appeal: one exercise of the stored work, judged again. It changes no grade.
import { join } from 'node:path';
import { problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import { assess } from '../judge/assess.ts';
import type { Sources, Verdict } from '../judge/verdict.ts';
import { pinpoint } from '../pinpoint/pinpoint.ts';
import { fullSuiteFinder } from '../suite/build.ts';
import { digestOf, isSameSuite } from '../suite/digest.ts';
import { earlierWorkFinder } from './earlier-work.ts';
import type { Run } from './gradebook.ts';
import { openHandIn } from './hand-ins.ts';
import { gradebookMessages } from './messages.ts';
import { OUTPUT } from './output-names.ts';
import { personFinder } from './people.ts';
import type { AdjustedGrade, Results, StudentResult } from './results.ts';
import { factsOf, readResults } from './results-file.ts';
import { workOf } from './work.ts';

export interface Replay {
  student: StudentResult;
  recorded: AdjustedGrade;
  /** The run that gave the recorded grade. */
  run?: Run;
  verdict: Verdict;
  sources: Sources;
  hasExerciseChanged: boolean;
}

/** `out` is the folder of grades, or the folder of one assignment's. */
export async function replay(course: Course, out: string, typed: string, id: string): Promise<Replay> {
  const { results, termDir } = findGrades(course, out, id);
  const student = personFinder(results.students)(typed, (near) =>
    problem(gradebookMessages, (m) => m.whichStudent(typed, near)),
  );
  const recorded = student.exercises.find((grade) => grade.id === id);
  if (!recorded?.file || recorded.status === 'missing')
    throw problem(gradebookMessages, (m) => m.nothingToReplay(student.id, id));

  const facts = factsOf(student);
  const everyone = results.students.map((each) => (each === student ? facts : factsOf(each)));
  const earlierWorkOf = earlierWorkFinder(course, termDir, results.assignment, everyone);
  const handIns = student.handIns.map((each) => openHandIn(each, student.id));
  const { submission, files } = await workOf(course, handIns, () => earlierWorkOf(facts));
  const fullSuiteOf = fullSuiteFinder(course, []);
  const suite = await fullSuiteOf(id);
  const judgement = await assess(course, submission, [suite], { files, fullSuiteOf });
  const { exercises, sources } = await pinpoint(course, judgement, [suite], files);
  const run = results.runs[recorded.run ?? -1];
  return {
    student,
    recorded,
    run,
    verdict: exercises[0] as Verdict,
    sources,
    hasExerciseChanged: !isSameSuite(run?.suites[id] ?? '', digestOf(suite)),
  };
}

/** The latest assignment that has the exercise and has been graded, or else the folder's own grades. */
function findGrades(course: Course, out: string, id: string): { results: Results; termDir: string } {
  for (const assignment of course.assignments.toReversed()) {
    const results = assignment.exercises.includes(id) && readResults(join(out, assignment.id, OUTPUT.results));
    if (results && !results.trial) return { results, termDir: out };
  }
  const folders = ['', ...course.assignments.filter(({ exercises }) => exercises.includes(id)).map((each) => each.id)];
  for (const folder of folders) {
    const results = readResults(join(out, folder, OUTPUT.results));
    if (results) return { results, termDir: results.assignment && !folder ? join(out, '..') : out };
  }
  throw problem(gradebookMessages, (m) => m.noGrades(out));
}
