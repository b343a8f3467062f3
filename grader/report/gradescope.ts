import picocolors from 'picocolors';
import type { Exercise } from '../course/exercise.ts';
import type { StudentResult } from '../judge/for-student.ts';
import { inLanguage } from '../text/language.ts';
import { studentMessages } from '../text/messages/student.ts';
import type { Setting } from './blocks.ts';
import { explainToStudent } from './explain.ts';
import { renderBlocks } from './terminal/blocks.ts';
import { paragraphs } from './terminal/layout.ts';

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
  result: StudentResult,
  exercise: Exercise,
  setting: Omit<Setting, 'exercise'>,
): GradescopeTest {
  const { language } = setting;
  const hasPassed = result.status === 'passed';
  const screen = { width: 80, colours: picocolors.createColors(false), language };
  const feedback = renderBlocks(explainToStudent(result, { ...setting, exercise }), screen);
  return {
    name: `${exercise.id} ${inLanguage(exercise.title, language)}`,
    score: result.score,
    max_score: result.max,
    status: hasPassed ? 'passed' : 'failed',
    output: paragraphs(hasPassed ? [studentMessages[language].hanamaru] : [], feedback).join('\n'),
    visibility: 'visible',
  };
}
