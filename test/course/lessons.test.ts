import { expect, test } from 'vitest';
import { openCourse } from '../../grader/course/course.ts';
import { starterOf } from '../../grader/course/starter.ts';
import { widthOf } from '../../grader/report/terminal/layout.ts';
import { renderMarkdown } from '../../grader/report/terminal/markdown.ts';
import { plainScreen } from '../../grader/report/terminal/screen.ts';
import { ROOT } from '../support/files.ts';

const course = openCourse(ROOT);
const pairs = course.ids.flatMap((id) => ['en', 'ja'].map((language) => [id, language]));

test.each(pairs)('%s in %s fits a terminal, and leaves no TeX or emphasis unread', (id, language) => {
  const exercise = course.exercise(id);
  const source = `${exercise.lesson[language]}\n${exercise.task[language]}`;
  const linesAt = (width) => renderMarkdown(source, { ...plainScreen(language), width });
  // Code, tables and formulas must fit as they are, without wrapping.
  const insets = linesAt(Number.POSITIVE_INFINITY).filter((line) => line.startsWith('  '));
  expect(insets.filter((line) => widthOf(line) > 78)).toEqual([]);
  expect(linesAt(78).join('\n')).not.toMatch(/\\[a-z]|\$(?!\{)/);
  expect(starterOf(exercise, language)).not.toMatch(/\*\*|\$/);
});
