import { assess } from '../../grader/judge/assess.ts';
import { forStudent } from '../../grader/judge/for-student.ts';
import { pinpoint } from '../../grader/pinpoint/pinpoint.ts';
import { explainToStudent } from '../../grader/report/explain.ts';
import { renderBlocks } from '../../grader/report/terminal/blocks.ts';
import { plainScreen } from '../../grader/report/terminal/screen.ts';
import { Submission } from '../../grader/submission/submission.ts';
import { folderOf, textFile } from '../../grader/submission/tree.ts';
import { tempFolder } from './files.ts';
import { graderFor } from './grading.ts';
import { specOf } from './shapes.ts';

// A fault in finding the line is otherwise passed over.
process.env.HANAMARU_DEBUG = '1';

/** Grades and pinpoints. The verdict comes with what the student is told in `en` and `ja`, each on one line. */
export function examinerFor({ course, suiteOf }) {
  return async (id, source, otherFiles = {}) => {
    const files = Object.entries({ ...otherFiles, [`${id}.ts`]: source }).map(([name, text]) => textFile(name, text));
    const submission = await Submission.search(folderOf('work', files), course.files);
    const suites = [await suiteOf(id)];
    const judgement = await assess(course, submission, suites);
    const { exercises, sources, mends } = await pinpoint(course, judgement, suites, submission);
    const said = (language) => {
      const blocks = explainToStudent(forStudent(exercises[0]), { exercise: course.exercise(id), sources, language });
      return renderBlocks(blocks, { ...plainScreen(language), width: 10_000 })
        .join(' ')
        .replace(/\s+/g, ' ');
    };
    return { ...exercises[0], before: judgement.exercises[0], mend: mends.get(id), en: said('en'), ja: said('ja') };
  };
}

/** The same, for a course of the one exercise `ex01`. */
export function examinerOf(keys, reference, otherFiles = {}) {
  const dir = tempFolder({ 'exercises/ex01.yaml': specOf(keys), 'solutions/ex01.ts': reference, ...otherFiles });
  const examine = examinerFor(graderFor(dir));
  return (source, studentFiles) => examine('ex01', source, studentFiles);
}

/** The line that ends in `// !`. */
export const markedLine = (source) => source.split('\n').findIndex((line) => line.endsWith('// !')) + 1;
