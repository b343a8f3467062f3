import type { Course } from '../course/course.ts';
import type { HandIn } from '../downloads/hand-in.ts';
import { assess } from '../judge/assess.ts';
import { totalOf } from '../judge/score.ts';
import { abridged, blankVerdict, type Judgement, ungraded, type Verdict } from '../judge/verdict.ts';
import { Submission } from '../submission/submission.ts';
import type { Suite } from '../suite/suite.ts';
import { packEvidence } from './evidence.ts';
import type { Grade, Student } from './results.ts';

const MAX_UNUSED_FILES = 50;

/** The evidence is filed by run only when it joins the results. */
export type Graded = Student & { packed?: string };

/** Never rejects: whatever goes wrong, the student has a row. */
export async function gradeStudent(course: Course, suites: Suite[], handIn: HandIn): Promise<Graded> {
  const { folder, ...person } = handIn;
  let judgement: Judgement;
  let unusedFiles: string[] = [];
  try {
    const submission = await Submission.search(folder, course.ids);
    judgement = await assess(course, submission, suites);
    const { others, unreadable } = submission.inventory;
    const paths = [...others, ...unreadable].map(({ path }) => path);
    unusedFiles = paths.filter((path) => !Object.hasOwn(judgement.sources, path)).slice(0, MAX_UNUSED_FILES);
  } catch (error) {
    const exercises = suites.map(({ exercise }) => ungraded(blankVerdict(exercise), error));
    judgement = { exercises, sources: {} };
  }
  return {
    ...person,
    ...totalOf(judgement.exercises),
    submitted: true,
    unusedFiles: unusedFiles.length > 0 ? unusedFiles : undefined,
    exercises: judgement.exercises.map(gradeOf),
    packed: packEvidence({ ...judgement, exercises: judgement.exercises.map(abridged) }),
  };
}

function gradeOf(result: Verdict): Grade {
  const { id, status, score, max, diagnosis, file, otherFiles, trouble, visible, hidden } = result;
  const failed = visible && status !== 'passed' ? { visible: visible.failed, hidden: hidden?.failed ?? [] } : undefined;
  return { id, status, score, max, diagnosis, file, otherFiles, trouble, failed };
}
