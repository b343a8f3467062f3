// A student's feedback for an LMS that takes no page.
import { inLanguage } from '../base/language.ts';
import type { StudentResult } from '../gradebook/results.ts';
import type { StudentVerdict } from '../judge/for-student.ts';
import { cutShort } from '../values/abridge.ts';
import { maxText, nameOf, scoreText } from './class-words.ts';
import { explainBriefly, explainToStudent } from './explain.ts';
import { explainNextStep } from './explain-score.ts';
import { commentsTo, explainTotal, notesOnTotal } from './explain-total.ts';
import type { PageSetting } from './html/blocks.ts';
import type { GradedWork } from './html/work.ts';
import { renderBlocks } from './terminal/blocks.ts';
import { indent, paragraphs, printableLine, wrap } from './terminal/layout.ts';
import { plainScreen } from './terminal/screen.ts';
import { feedbackMessages } from './wording/feedback.ts';
import { gradeMessages } from './wording/grade.ts';

type PageExercise = PageSetting['exercises'][number];

/** A cell of a grade sheet is read in a narrow box. */
const MAX_CAUSE_LENGTH = 200;
const MAX_CAUSES = 3;

const outOf = (score: number | null, max: number): string => `${scoreText(score, max)} / ${maxText(max)}`;

export function renderPlainFeedback(
  student: StudentResult,
  work: GradedWork<StudentVerdict>[],
  page: PageSetting,
): string {
  const { language } = page;
  const screen = plainScreen(language);
  const heading = (text: string): string[] => wrap(printableLine(text), screen.width);
  const exercises = work.map(({ verdict, sources, score }, index) => {
    const exercise = page.exercises[index] as PageExercise;
    const status = feedbackMessages[language].status[verdict.status];
    const setting = { exercise, sources, language };
    const reasons = verdict.status === 'ungraded' && score !== null ? [] : explainToStudent(verdict, setting);
    const step =
      score !== null && (score >= verdict.max || verdict.status === 'ungraded')
        ? []
        : explainNextStep(verdict, setting, student.unusedFiles);
    const blocks = [...reasons.filter(({ kind }) => kind !== 'plot'), ...step];
    return [
      ...heading(`${exercise.id} ${inLanguage(exercise.title, language)}: ${status}, ${outOf(score, verdict.max)}`),
      ...indent(renderBlocks(blocks, screen)),
    ];
  });
  const lines = paragraphs(
    [...heading(page.title ?? ''), ...heading(`${nameOf(student)}: ${outOf(student.score, student.max)}`)].filter(
      Boolean,
    ),
    renderBlocks(explainTotal(student, language), screen),
    ...exercises,
  );
  return `${lines.join('\n')}\n`;
}

/** Each exercise's score, with the cause for the first few that have one, and all that staff said. */
export function renderOneLineFeedback(student: StudentResult, { exercises, language }: PageSetting): string {
  const explained = student.exercises
    .filter(({ diagnosis, remarks, status }) => (diagnosis ?? remarks) && status !== 'passed')
    .slice(0, MAX_CAUSES);
  const unbroken = { ...plainScreen(language), width: Number.POSITIVE_INFINITY };
  const scores = student.exercises.map((grade, index) => {
    const { id, score, max, status } = grade;
    const cause = explained.includes(grade)
      ? explainBriefly(grade, { exercise: exercises[index] as PageExercise, language })
      : [];
    const noWork = status === 'missing' ? feedbackMessages[language].status.missing : '';
    const reason = cutShort(renderBlocks(cause, unbroken).join(' '), MAX_CAUSE_LENGTH) || noWork;
    return `${id} ${outOf(score, max)}${reason && ` (${reason})`}`;
  });
  const total = `${gradeMessages[language].total} ${outOf(student.score, student.max)}: ${scores.join(', ')}.`;
  const sentences = [total, ...notesOnTotal(student, language), ...commentsTo(student, language)];
  return printableLine(sentences.join(' ').replace(/\s+/g, ' '));
}
