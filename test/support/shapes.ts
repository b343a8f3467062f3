import { stringify } from 'yaml';
import { forStudent } from '../../grader/judge/for-student.ts';
import { explainToStudent } from '../../grader/report/explain.ts';
import { renderBlocks } from '../../grader/report/terminal/blocks.ts';
import { plainScreen } from '../../grader/report/terminal/screen.ts';
import { tempFolder } from './files.ts';
import { graderFor } from './grading.ts';

export const specOf = (keys) => stringify({ title: 'A task', task: 'Do it.', ...keys });

/** A course of the one exercise `ex01`. `grade` gives a verdict with `said`, what the student is told, on one line. */
export function oneExercise(keys, reference, otherFiles = {}) {
  const dir = tempFolder({ 'exercises/ex01.yaml': specOf(keys), 'solutions/ex01.ts': reference, ...otherFiles });
  const { course, gradeSource } = graderFor(dir);
  async function grade(source, studentFiles = {}, language = 'en') {
    const verdict = await gradeSource('ex01', source, studentFiles);
    const setting = { exercise: course.exercise('ex01'), sources: { 'ex01.ts': source }, language };
    const lines = renderBlocks(explainToStudent(forStudent(verdict), setting), plainScreen(language));
    return { ...verdict, said: lines.join(' ').replace(/\s+/g, ' ') };
  }
  return { dir, grade, statusOf: async (...args) => (await grade(...args)).status };
}
