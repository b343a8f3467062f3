import { inLanguage, type Language } from '../base/language.ts';
import type { Lateness } from '../course/assignment.ts';
import type { Exercise } from '../course/exercise.ts';
import { adjusted } from '../gradebook/totals.ts';
import type { StudentVerdict } from '../judge/for-student.ts';
import { totalOf } from '../judge/score.ts';
import type { Verdict } from '../judge/verdict.ts';
import { roundScore } from '../values/points.ts';
import type { Setting } from './blocks.ts';
import { scoreText } from './class-words.ts';
import { explainToStudent } from './explain.ts';
import { renderBlocks } from './terminal/blocks.ts';
import { paragraphs } from './terminal/layout.ts';
import { plainScreen } from './terminal/screen.ts';
import { pageMessages } from './wording/pages.ts';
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
  const feedback = renderBlocks(explainToStudent(verdict, { ...setting, exercise }), plainScreen(language));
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

/** A total that stands in place of the sum of the tests, with the reason. */
export function gradescopeTotal(verdicts: Verdict[], { days, percent }: Lateness, language: Language): object {
  const m = pageMessages[language];
  const { score, max } = totalOf(verdicts);
  return {
    score: roundScore(adjusted(score, max, [], percent) as number, max),
    output: `${m.handedInLate(days, percent)} ${m.rawScore(scoreText(score, max))}`,
    output_format: 'text',
  };
}
