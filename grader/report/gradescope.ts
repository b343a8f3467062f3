import picocolors from 'picocolors';
import { inLanguage } from '../base/language.ts';
import type { Exercise } from '../course/exercise.ts';
import type { StudentVerdict } from '../judge/for-student.ts';
import { roundScore } from '../values/points.ts';
import type { Setting } from './blocks.ts';
import { explainToStudent } from './explain.ts';
import { renderBlocks } from './terminal/blocks.ts';
import { paragraphs } from './terminal/layout.ts';
import { studentMessages } from './wording/student.ts';

/** One entry of `tests` in Gradescope's results.json. Its `output` is plain text; the file's own would be HTML. */
export interface GradescopeTest {
  name: string;
  score: number | null;
  max_score: number;
  status: 'passed' | 'failed';
  output: string;
  visibility: 'visible';
}

export function gradescopeTest(
  verdict: StudentVerdict,
  exercise: Exercise,
  setting: Omit<Setting, 'exercise'>,
): GradescopeTest {
  const { language } = setting;
  const hasPassed = verdict.status === 'passed';
  const screen = { width: 80, colours: picocolors.createColors(false), language, shown: String };
  const feedback = renderBlocks(explainToStudent(verdict, { ...setting, exercise }), screen);
  return {
    name: `${exercise.id} ${inLanguage(exercise.title, language)}`,
    // Gradescope shows two decimals, which must not make a full score of one that is short.
    score: verdict.score && roundScore(verdict.score, verdict.max),
    max_score: verdict.max,
    status: hasPassed ? 'passed' : 'failed',
    output: paragraphs(hasPassed ? [studentMessages[language].hanamaru] : [], feedback).join('\n'),
    visibility: 'visible',
  };
}
