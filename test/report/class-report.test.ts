import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { openCourse } from '../../grader/course/course.ts';
import { readResults } from '../../grader/gradebook/results-file.ts';
import { writerOf } from '../../grader/report/writer.ts';
import { canBrowse, useBrowser } from '../support/browser.ts';
import { SECRET, unwrapped } from '../support/tiny-course.ts';
import { gradeVariedClass, MARKUP } from '../support/varied-class.ts';

const REPORT = 'en/week1/report.html';
const CLASS_SIZE = 131;

describe.runIf(canBrowse)('the class report', () => {
  let graded: Awaited<ReturnType<typeof gradeVariedClass>>;
  const visit = useBrowser(() => graded.course.dir);
  beforeAll(async () => {
    graded = await gradeVariedClass();
  }, 180_000);

  const inReport = (name, use, options = {}) => test(name, () => visit(REPORT, use, options));
  const namesIn = (page) => page.locator('#students tbody th a').allTextContents();
  const hashOf = (page) => new URL(page.url()).hash;
  const focused = (page) => page.evaluate(() => document.activeElement.textContent);

  inReport('groups by cause, crash, timeout and wrong answers, as the terminal does', async (page) => {
    const headings = await page.locator('#mistakes h3').allTextContents();
    expect(headings.slice(0, 4)).toEqual([
      'You halve it 4 students',
      'Stops with an error 2 students',
      'Runs out of time 2 students',
      'The same wrong answers, from a cause that has no name yet 2 students',
    ]);
    expect(unwrapped(graded.printed)).toContain('ex01 4 students: You halve it ex01 2 students: Stops with an error');
    expect(await page.innerText('.entry')).toMatch(/Double it\.\s+Through an import, this also fails ex02/);
    expect(await page.innerText('.entry mark')).toContain('x / 2');
    expect(headings.join()).not.toContain('imported');
    expect(await page.innerText('#hard-cases')).toContain('ex01 hidden case 1 failed by 7 of 8');
  });

  test('heads its entries in Japanese', () =>
    visit('ja/week1/report.html', async (page) => {
      const headings = await page.locator('#mistakes h3').allTextContents();
      expect(headings[0]).toBe('半分にしています 5 人');
      expect(headings.join()).not.toMatch(/[a-z]{3}/);
    }));

  inReport('gives a group of failures an address, and Back returns to the same place', async (page) => {
    const link = page.locator('[data-filter*=answers] .count');
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    await link.click();
    expect(await namesIn(page)).toEqual(['ed', 'flo']);
    expect(await page.innerText('#about-filter')).toMatch(/Math\.sin[\s\S]*expected\s+9/);
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
    expect(top).toBeGreaterThan(0);
    expect(await page.inputValue('select')).toBe('');
    expect(await namesIn(page)).toHaveLength(100);
  });

  inReport("keeps a filter through a student's panel, their own page, and Back", async (page) => {
    await page.selectOption('select', 'ex01.mistake.halved');
    await page.click('tbody a:text("group #3")');
    expect(await page.innerText('dialog[open]')).toMatch(new RegExp(`Hidden case 1\\s+x\\s+${SECRET}[^]*return x / 2`));
    await page.click('dialog .own-page');
    await page.waitForSelector('main.narrow');
    await page.goBack();
    await page.waitForSelector('dialog[open]');
    await page.goBack();
    await page.waitForSelector('dialog', { state: 'hidden' });
    expect(await page.inputValue('select')).toBe('ex01.mistake.halved');
    expect(await namesIn(page)).toEqual(['cy', 'di', 'flo', 'group #3']);
  });

  inReport(
    "opens an appeal's exercise by its address, with the whole input",
    async (page) => {
      await page.waitForSelector('dialog[open]');
      expect(await focused(page)).toContain('ex03');
      expect(await page.innerText('dialog')).not.toContain('1040');
      await page.click('.whole-input summary');
      expect(await page.innerText('.whole-input')).toContain('1039, 1040]');
      await page.dblclick('[data-part=ex01] summary');
      expect(hashOf(page)).toBe('#student=flo&exercise=ex01');
      await page.keyboard.press('Escape');
      await expect.poll(() => hashOf(page)).toBe('');
      expect(await page.isVisible('#mistakes')).toBe(true);
    },
    { hash: '#student=flo&exercise=ex03' },
  );

  test.each(['#student=nobody', '#show=gone'])('says that %s fits nobody', (hash) =>
    visit(REPORT, async (page) => expect(await page.innerText('output')).toContain('No student'), { hash }),
  );

  inReport('finds a student however they are typed, and Back ends the search', async (page) => {
    for (const [typed, name] of [
      ['Ines Tanaka', 'Tanaka, Ines'],
      ['佐藤花子', '佐藤, 花子'],
      ['garcia', 'García, José'],
      ['２４００１０２', '佐藤, 花子'],
      ['it77', 'Tanaka, Ines'],
    ]) {
      await page.fill('input', typed);
      expect(await namesIn(page)).toEqual([name]);
    }
    await page.goBack();
    expect(await page.inputValue('input')).toBe('');
    expect(await page.isVisible('#mistakes')).toBe(true);
  });

  inReport('works by keyboard', async (page) => {
    await page.keyboard.press('Tab');
    await page.keyboard.type('alice');
    await page.keyboard.press('Enter');
    expect(await page.innerText('dialog[open] h2')).toBe('Alice (alice)');
    await page.keyboard.press('Escape');
    await expect.poll(() => hashOf(page)).toBe('#q=alice');
    expect(await focused(page)).toBe('Alice');
    await page.keyboard.press('/');
    await page.keyboard.press('Backspace');
    await page.press('#more', 'Enter');
    const names = await namesIn(page);
    expect(names).toHaveLength(CLASS_SIZE);
    expect(await focused(page)).toBe(names[100]);
  });

  inReport('sorts everyone, keeps the order in its address, and keeps its headings in view', async (page) => {
    await page.dblclick('[data-sort="*total"]');
    await page.reload();
    expect((await namesIn(page)).slice(0, 2)).toEqual(['Alice', 'hal']);
    await page.locator('#students tbody tr').last().scrollIntoViewIfNeeded();
    expect((await page.locator('[data-sort=ex01]').boundingBox()).y).toBeGreaterThan(0);
  });

  inReport('lists what changed and who was adjusted, and no longer calls their work a failure', async (page) => {
    expect(await page.innerText('[data-concern=changed]')).toMatch(/gus ex01 0 → 10.*hal total \? → 25/s);
    expect(await page.innerText('[data-concern=adjusted]')).toContain('gus ex01 → 10 (appeal upheld)');
    expect(await page.innerText('td.adjusted')).toBe('10*');
    expect(await page.innerText('.legend')).toContain('adjusted by staff');
    expect(await page.innerText('[data-concern=ungraded]')).toContain('ivy');
    expect(await page.locator('#attention a:text-is("hal")').count()).toBe(0);
  });

  inReport('tells namesakes apart, and says whom the mean leaves out', async (page) => {
    expect(await page.innerText('[data-concern=not-submitted]')).toMatch(/Sam Lee \(2400104\)\s+Sam Lee \(2400105\)/);
    expect(await page.innerText('#left-out')).toContain('120 students who handed in nothing, and 1 student with no');
  });

  inReport('prints every row and fold, or else the open student alone', async (page) => {
    const fire = (name) => page.evaluate((name) => dispatchEvent(new Event(name)), name);
    expect(await page.locator('main details:not([open])').count()).toBeGreaterThan(0);
    await fire('beforeprint');
    expect(await namesIn(page)).toHaveLength(CLASS_SIZE);
    expect(await page.locator('main details:not([open])').count()).toBe(0);
    await fire('afterprint');
    expect(await namesIn(page)).toHaveLength(100);

    await page.click('tbody a:text-is("flo")');
    await page.waitForSelector('dialog[open]');
    await page.emulateMedia({ media: 'print' });
    expect(await page.isVisible('main')).toBe(false);
    expect(await page.$eval('dialog', (panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
  });

  inReport('keeps markup in a name, a log, an error or code as text', async (page) => {
    await page.locator('tbody a', { hasText: 'onerror' }).click();
    expect(await page.innerText('dialog[open]')).toContain(`</script>${MARKUP}`);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('links to the page of alike code only when that has entries', () => {
    const { dir } = graded.course;
    const writer = writerOf(openCourse(dir), readResults(join(dir, 'en/week1/results.json')), 'en');
    const reportWith = (similarWork) => [...writer.report({ similarWork })].join('');
    expect(reportWith(1)).toContain('<a href="./copies.html">Similar work: 1 likeness');
    expect(reportWith(0)).not.toContain('href="./copies.html"');
  });

  test('the term overview has the same search, filters and addresses', () =>
    visit('en/index.html', async (page) => {
      await page.fill('input', 'Ines Tanaka');
      expect(await namesIn(page)).toEqual(['Tanaka, Ines']);
      await page.goBack();
      await page.click('#behind a:text("2400105")');
      expect(await page.innerText('#students tbody')).toMatch(/^Sam Lee 2400105\s+0\s+–\s*$/);
      await page.click('.back a');
      await page.click('#behind .count');
      expect(await namesIn(page)).not.toContain('Alice');
    }));

  test.each([REPORT, 'ja/week1/report.html', 'ja/index.html'])("%s fits a phone's width", (path) =>
    visit(path, async (page) => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360), {
      width: 360,
    }),
  );
});
