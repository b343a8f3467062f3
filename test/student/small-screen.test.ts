import { expect, test } from 'vitest';
import { openCourse } from '../../grader/course/course.ts';
import { plainScreen } from '../../grader/report/terminal/screen.ts';
import { renderWatched } from '../../grader/report/terminal/student.ts';
import { checkWork } from '../../grader/student/work.ts';
import { copyOf } from '../authoring/courses.ts';
import { writeFiles } from '../support/files.ts';

/** What `watch` has of 24 rows, above its footer. */
const ROWS = 18;

test.each(['en', 'ja'])('at 80 × 24, neither the hanamaru nor the cause scrolls away in %s', async (language) => {
  const dir = writeFiles(copyOf('.'), {
    'work/ex01.ts': 'export const predict = (xs, m, b) => xs.map((x) => m * x + b);',
    'work/ex03.ts':
      'export function mse(xs, ys, m, b) {\nlet s = 0;\nfor (let i = 0; i <= xs.length; i++)\ns += (ys[i] - m * xs[i] - b) ** 2;\nreturn s / xs.length;\n}',
  });
  const [passed, next, failed] = await checkWork(openCourse(dir), ['ex01', 'ex02', 'ex03']);

  const movingOn = renderWatched({ finished: passed, current: next }, plainScreen(language), ROWS);
  expect(movingOn.length).toBeLessThanOrEqual(ROWS);
  expect(movingOn.join('\n')).toMatch(/\( @ \).*ex02.*\bl\b/s);
  const failing = renderWatched({ current: await failed.pinpointed() }, plainScreen(language), ROWS);
  expect(failing.length).toBeLessThanOrEqual(ROWS);
  expect(failing.join('\n')).toMatch(/> 3 \|.*npm run check ex03/s);
});
