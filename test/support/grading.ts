import { openCourse } from '../../grader/course/course.ts';
import { assess } from '../../grader/judge/assess.ts';
import { diskFolder } from '../../grader/submission/disk.ts';
import { Submission } from '../../grader/submission/submission.ts';
import { fullSuites } from '../../grader/suite/build.ts';
import { ROOT, tempFolder } from './files.ts';

/** Grades through the real pipeline, hidden cases included, against the course in `dir`. */
export function graderFor(dir) {
  const course = openCourse(dir);
  const suites = new Map();
  const suiteOf = (id) => {
    if (!suites.has(id))
      suites.set(
        id,
        fullSuites(course, [id]).then(([suite]) => suite),
      );
    return suites.get(id);
  };

  /** The results of one student's folder, by exercise id. */
  async function gradeFolder(folder, ids = course.ids) {
    const submission = await Submission.search(diskFolder(folder), course.files);
    const { exercises } = await assess(course, submission, await Promise.all(ids.map(suiteOf)), {
      fullSuiteOf: suiteOf,
    });
    return Object.fromEntries(exercises.map((result) => [result.id, result]));
  }

  async function gradeSource(id, source, otherFiles = {}) {
    return (await gradeFolder(tempFolder({ ...otherFiles, [`${id}.ts`]: source }), [id]))[id];
  }

  return { course, suiteOf, gradeFolder, gradeSource };
}

export const bundled = graderFor(ROOT);
export const { gradeSource } = bundled;
