import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { IS_CI } from '../support/cli.ts';
import { DOUBLE, HALF, SECRET, solver, tinyCourse, zipOf } from '../support/tiny-course.ts';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((dir) => ['chromium', 'chromium-browser', 'chromium.exe', 'google-chrome'].map((name) => join(dir, name)));
const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
const PLOTTED = `title: A line
task: Return xs.
function: line
params: { xs: "number[]" }
returns: "number[]"
plot: { x: xs, through: result }
cases: [{ args: { xs: [1, 2, 3] } }]`;
const MARKUP = '<img src=x onerror=alert(1)><!--<script>';

describe.runIf(executablePath || IS_CI)('in a browser', () => {
  let browser: Browser;
  let course: ReturnType<typeof tinyCourse>;

  beforeAll(async () => {
    const absent = Array.from({ length: 120 }, (_, at) => `z${at},Absent ${at}\n`).join('');
    course = tinyCourse({
      'exercises/ex02.yaml': PLOTTED,
      'solutions/ex02.ts': 'export const line = (xs) => xs;',
      'roster.csv': `id,name\nalice,Alice\n${absent}`,
      'class.zip': await zipOf({
        'alice/ex01.ts': DOUBLE,
        'alice/ex02.ts': 'export const line = (xs) => xs;',
        'group #3/ex01.ts': HALF,
        'group #3/ex02.ts': 'export const line = (xs) => xs.map((x) => -x);',
        'cy/ex01.ts': HALF,
        'di/ex01.ts': HALF,
        [`${MARKUP}/ex01.ts`]: solver(
          'double',
          `console.log('</pre>${MARKUP}'); throw new Error('</script>${MARKUP}');`,
        ),
      }),
    });
    [browser] = await Promise.all([
      chromium.launch({
        executablePath,
        channel: executablePath ? undefined : 'chrome',
        args: ['--disable-gpu', '--disable-quic'],
      }),
      ...['en', 'ja'].map((language) =>
        course.grade('class.zip', '--roster', 'roster.csv', '--lang', language, '--out', language),
      ),
    ]);
  });
  afterAll(() => browser?.close());

  /** Runs `use` on a page, which must raise no error, break no policy and ask for no other file. */
  async function visit(path, use, width = 1200) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    await page.goto(pathToFileURL(join(course.dir, path)).href);
    await use(page);
    expect(faults).toEqual([]);
    await page.close();
  }
  const namesIn = (page) => page.locator('tbody th button').allTextContents();

  test('the report names the commonest mistake, who made it, and the cases that most fail', () =>
    visit('en/report.html', async (page) => {
      expect(await page.locator('#mistakes li').first().innerText()).toMatch(
        /halved\s+3 students\s+You halve it\.\s+cy\s+di\s+group #3/,
      );
      expect(await page.innerText('#hard-cases')).toContain('ex01 hidden cases 1 each failed by at least 4 of 5');
      expect(await page.innerText('#pass-rates')).toContain('20%');
    }));

  test('the table is drawn in part, and sorts and filters everyone', () =>
    visit('en/report.html', async (page) => {
      expect(await namesIn(page)).toHaveLength(100);
      await page.click('#more');
      expect(await namesIn(page)).toHaveLength(125);
      await page.dblclick('[data-sort=total]');
      expect((await namesIn(page))[0]).toBe('Alice');
      await page.fill('input', 'ABSENT 119');
      expect(await namesIn(page)).toEqual(['Absent 119']);
      await page.click('[data-concern=not-submitted] [data-group]');
      expect(await page.innerText('output')).toBe('100 of 120');
    }));

  test("staff see a student's hidden failure, and the student's own page has only the visible one", () =>
    visit('en/report.html', async (page) => {
      await page.locator('#mistakes button', { hasText: 'group #3' }).first().click();
      expect(await page.innerText('dialog[open]')).toMatch(
        new RegExp(`Hidden case 1\\s+x\\s+${SECRET}[^]*return x / 2`),
      );
      await page.click('dialog a');
      await page.waitForSelector('main.narrow');
      expect(await page.innerText('main')).toMatch(
        /You halve it[\s\S]*expected\s+6\s+yours\s+1\.5[\s\S]*return x \/ 2/,
      );
      expect(await page.content()).not.toContain(String(SECRET));
      expect((await page.locator('.plot .line.yours').boundingBox()).width).toBeGreaterThan(100);
      expect(await page.locator('.hanamaru').count()).toBe(0);
    }));

  test('markup in a name, a log, an error or code stays text', () =>
    visit('en/report.html', async (page) => {
      await page.locator('tbody button', { hasText: 'onerror' }).click();
      expect(await page.innerText('dialog[open]')).toContain(`</script>${MARKUP}`);
      expect(await page.locator('img').count()).toBe(0);
      await page.click('dialog a');
      expect(await page.innerText('main.narrow h1')).toBe(MARKUP);
      expect(await page.locator('img, script').count()).toBe(0);
    }));

  test.each([
    ['ja/report.html', '多かった間違い'],
    ['ja/feedback/group #3.html', '不合格'],
    ['en/report.html', 'Pass rate'],
  ])("%s fits a phone's width", (path, words) =>
    visit(
      path,
      async (page) => {
        expect(await page.innerText('main')).toContain(words);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      },
      360,
    ),
  );

  test('perfect work gets a hanamaru', () =>
    visit('en/feedback/alice.html', async (page) => expect(await page.isVisible('.hanamaru')).toBe(true)));
});
