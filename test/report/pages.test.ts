import { beforeAll, describe, expect, test } from 'vitest';
import { canBrowse, useBrowser } from '../support/browser.ts';
import { DOUBLE, HALF, SECRET, solver, tinyCourse, zipOf } from '../support/tiny-course.ts';
import { MARKUP } from '../support/varied-class.ts';

const PLOTTED = `title: A line
task: Return xs.
function: line
params: { xs: "number[]" }
returns: "number[]"
plot: { x: xs, through: result }
cases: [{ args: { xs: [1, 2, 3] } }]`;

describe.runIf(canBrowse)("a student's page", () => {
  let course: ReturnType<typeof tinyCourse>;
  const visit = useBrowser(() => course.dir);

  beforeAll(async () => {
    course = tinyCourse({
      'exercises/ex02.yaml': PLOTTED,
      'solutions/ex02.ts': 'export const line = (xs) => xs;',
      'class.zip': await zipOf({
        'alice/ex01.ts': DOUBLE,
        'alice/ex02.ts': 'export const line = (xs) => xs;',
        'group #3/ex01.ts': HALF,
        'group #3/ex02.ts': 'export const line = (xs) => xs.map((x) => -x);',
        [`${MARKUP}/ex01.ts`]: solver(
          'double',
          `console.log('</pre>${MARKUP}'); throw new Error('</script>${MARKUP}');`,
        ),
      }),
    });
    await Promise.all(['en', 'ja'].map((language) => course.grade('class.zip', '--lang', language, '--out', language)));
  });

  test('has the visible failure, and not the hidden one', () =>
    visit('en/feedback/group #3.html', async (page) => {
      expect(await page.innerText('main')).toMatch(
        /You halve it[\s\S]*expected\s+6\s+yours\s+1\.5[\s\S]*return x \/ 2/,
      );
      expect(await page.content()).not.toContain(String(SECRET));
      expect((await page.locator('.plot .line.yours').boundingBox()).width).toBeGreaterThan(100);
      expect(await page.locator('.hanamaru').count()).toBe(0);
    }));

  test('markup in a name, a log, an error or code stays text', () =>
    visit(`en/${course.results('en').students.find(({ id }) => id === MARKUP).feedback}`, async (page) => {
      expect(await page.innerText('main')).toContain(`</script>${MARKUP}`);
      expect(await page.innerText('main.narrow h1')).toBe(MARKUP);
      expect(await page.locator('img, script').count()).toBe(0);
    }));

  test("fits a phone's width", () =>
    visit(
      'ja/feedback/group #3.html',
      async (page) => {
        expect(await page.innerText('main')).toContain('不合格');
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      },
      { width: 360 },
    ));

  test('perfect work gets a hanamaru', () =>
    visit('en/feedback/alice.html', async (page) => expect(await page.isVisible('.hanamaru')).toBe(true)));
});
