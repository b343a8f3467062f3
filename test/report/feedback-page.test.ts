import { beforeAll, describe, expect, test } from 'vitest';
import { canBrowse, useBrowser } from '../support/browser.ts';
import { specOf } from '../support/shapes.ts';
import { DOUBLE, perfect, SECRET, solver, tinyCourse } from '../support/tiny-course.ts';

const PHONE = { width: 360, height: 640 };
const line = (body) => `export function line(xs: number[]) {\n  return ${body};\n}`;
const RIGHT_LINE = { 'ex03.ts': line('xs.map((x) => x + 1)') };
const of = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`class/${name}/${file}`, text]));

describe.runIf(canBrowse)("a student's page", () => {
  const visit = useBrowser(() => course.dir);
  let course: ReturnType<typeof tinyCourse>;

  beforeAll(async () => {
    const title = (en, ja) => ({ title: { en, ja }, task: { en, ja } });
    const number = (name) => ({
      function: name,
      params: { x: 'number' },
      returns: 'number',
      cases: [3, 4, 5].map((x) => ({ args: { x } })),
    });
    course = tinyCourse({
      'exercises/course.yaml': 'title: { en: Tiny, ja: 小さなコース }',
      'exercises/ex01.yaml': specOf({
        ...title('Double', '二倍'),
        ...number('double'),
        mistakes: { halved: { en: 'You halve it.', ja: '半分にしています。' } },
      }),
      'exercises/ex02.yaml': specOf({ ...title('Square', '二乗'), ...number('square') }),
      'exercises/ex03.yaml': specOf({
        ...title('A line', '直線'),
        function: 'line',
        params: { xs: 'number[]' },
        returns: 'number[]',
        plot: { x: 'xs', through: 'result' },
        cases: [
          [1, 2, 3],
          [0, 5],
        ].map((xs) => ({ args: { xs } })),
      }),
      'solutions/ex03.ts': RIGHT_LINE['ex03.ts'],
      ...perfect('class/last'),
      ...of('last', { 'ex03.ts': line('xs.map((x) => x - 1)') }),
      ...perfect('class/far'),
      ...of('far', { 'ex03.ts': line('xs.map((x) => x + 1e6)') }),
      ...perfect('class/near'),
      ...of('near', { 'ex03.ts': line('xs.map((x) => x + 1.0001)') }),
      ...of('hidden', {
        ...RIGHT_LINE,
        'ex01.ts': solver('double', 'return x < 9 ? 2 * x : 0;'),
        'ex02.ts': solver('square', 'return x === 5 ? 0 : x * x;'),
      }),
      ...of('constant', { 'ex01.ts': DOUBLE, 'ex02.ts': solver('square', 'return 9;'), 'ex03.ts': line('xs.foo.bar') }),
      ...of('names', { 'ex01.ts': DOUBLE, 'square.ts': '', 'ex03.py': '' }),
      ...of('broken', { 'work.zip': 'no zip' }),
      ...of('byhand', { 'work.zip': 'no zip' }),
      'en/adjustments.csv': 'student,exercise,override,reason\nbyhand,ex01,8,seen in class\n',
    });
    for (const language of ['en', 'ja']) await course.grade('class', '--lang', language, '--out', language);
  });

  const open = (name, use, language = 'en') => visit(`${language}/feedback/${name}.html`, use, PHONE);
  const textOf = async (page) => (await page.innerText('main')).replace(/\s+/g, ' ');

  test('has the score, the cause, the line and the next step on the first screen of a phone', () =>
    open('last', async (page) => {
      for (const selector of ['.total', '#ex03 .cause', '#ex03 mark', '#ex03 .next-step']) {
        const { y, height } = await page.locator(selector).first().boundingBox();
        expect(y + height, selector).toBeLessThan(PHONE.height);
      }
      expect(await textOf(page)).toContain('2 of 3 exercises passed. Begin with ex03.');
      expect(await page.innerText('#ex03 .source mark')).toContain('x - 1');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
      expect((await page.locator('.plot text').first().boundingBox()).height).toBeGreaterThanOrEqual(12);
    }));

  test('lets each score be worked out, and says what to do about hidden cases', async () => {
    await open('hidden', async (page) => {
      const text = await textOf(page);
      expect(text).toMatch(
        /some hidden ones do not.*Read the task again.*npm run try ex01.*3 of 3 passed.*0 of 1 passed.*10 × 0\/1 = 0\./,
      );
      expect(text).toContain('10 × 2/3 = 6.67');
      expect(await page.content()).not.toContain(String(SECRET));
    });
    await open('constant', async (page) =>
      expect(await textOf(page)).toMatch(/1 of 3 passed. Code that ends in the same way on every case earns nothing/),
    );
  });

  test('names the files that were wanted, and those that came', () =>
    open('names', async (page) =>
      expect(await textOf(page)).toMatch(/Looked for: ex02.ts, ex03.ts .*ex03.py.* must be TypeScript/),
    ));

  test('says once why work is ungraded, and no more once staff have marked it', async () => {
    await open('broken', async (page) => {
      const text = await textOf(page);
      expect(text.match(/damaged/g)).toHaveLength(1);
      expect(text).toContain('This is not a 0.');
      expect(text).not.toContain('0 of 3');
    });
    await open('byhand', async (page) => {
      const text = await page.locator('#ex01').textContent();
      expect(text).toContain('Staff set this score to 8.');
      expect(text).not.toMatch(/no score yet|\?\)|ungraded/);
    });
  });

  test.each([
    ['far', 'your line is off the chart'],
    ['near', 'too close to tell apart'],
  ])('the legend is true of a line that cannot be seen: %s', (name, words) =>
    open(name, async (page) => expect(await page.innerText('figcaption')).toContain(words)),
  );

  test.each(['last', 'hidden', 'constant', 'names', 'broken'])(
    'in Japanese, holds no English but code and names: %s',
    (name) =>
      open(
        name,
        async (page) => {
          await page.evaluate(() => {
            for (const code of document.querySelectorAll('pre, code, dd, h1')) code.remove();
          });
          expect(await page.locator('main').textContent()).not.toMatch(/[A-Za-z]{2,} [A-Za-z]{2,} [A-Za-z]{2,}/);
        },
        'ja',
      ),
  );
});
