// What `check`, `show` and `watch` all show.
import type { Course } from '../course/course.ts';
import { formatSignature } from '../course/starter.ts';
import { plotOf } from '../judge/plot.ts';
import type { Case, Suite } from '../judge/suite.ts';
import type { Block } from '../report/blocks.ts';
import { explainToStudent } from '../report/explain.ts';
import { renderBlocks } from '../report/terminal/blocks.ts';
import { indent, paragraphs } from '../report/terminal/layout.ts';
import { renderLesson, renderTask, renderTitle } from '../report/terminal/lesson.ts';
import { narrower, type Screen } from '../report/terminal/screen.ts';
import { renderHanamaru, renderHeadline } from '../report/terminal/verdict.ts';
import type { Checked } from './work.ts';

export function taskView({ exercise, visible }: Suite, withLesson: boolean, screen: Screen): string[] {
  const example = visible[0] as Case;
  const results = example.expected.kind === 'returned' ? { right: example.expected.value } : {};
  return paragraphs(
    renderTitle(exercise, screen),
    withLesson ? renderLesson(exercise, plotOf(exercise.plot, example.input, results), screen) : [],
    renderTask(exercise, exercise.signature && formatSignature(exercise.signature), example, screen),
  );
}

/** The verdict and its reasons; for work that is not started, the task. The plot is left out where it would not fit. */
export function verdictView(
  { memoryMB }: Course,
  checked: Checked,
  screen: Screen,
  rows = Number.POSITIVE_INFINITY,
): string[] {
  const { suite, exercise, result, sources } = checked;
  if (result.status === 'missing') return taskView(suite, false, screen);
  const render = (blocks: Block[]): string[] =>
    paragraphs(
      renderHeadline(exercise, result, screen),
      result.status === 'passed' ? renderHanamaru(screen) : [],
      indent(renderBlocks(blocks, narrower(screen))),
    );
  const blocks = explainToStudent(result, { exercise, memoryMB, sources, language: screen.language });
  const lines = render(blocks);
  return lines.length <= rows ? lines : render(blocks.filter(({ kind }) => kind !== 'plot'));
}
