import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { renderCopies } from '../../grader/report/html/copies.ts';
import { canBrowse, executablePath } from '../support/browser.ts';
import { ROOT } from '../support/files.ts';
import { bundled, copiesIn, DISGUISED, ORIGINAL, ordinaryClass } from './classes.ts';

const MARKUP = '</pre><img src=x>';
const copies = copiesIn(
  { ...ordinaryClass(3), ann: { 'ex09.ts': `// ${MARKUP}\n${ORIGINAL}` }, bo: { 'ex09.ts': DISGUISED } },
  { ann: { name: MARKUP } },
);

const pageOf = (found, language = 'en', style = '') =>
  [...renderCopies(found, { language, exercises: bundled.ids.map(bundled.exercise) }, { style })].join('');

test('the page says what was compared and that likeness is no proof, even with nothing to list', () => {
  const page = pageOf(copiesIn(ordinaryClass(1)));
  expect(page).toContain('the code of 1 student for 16 exercises');
  expect(page).toContain('Likeness is no proof');
  expect(page).toContain('Nothing was alike enough');
});

test('names and code stay text', () => {
  expect(pageOf(copies)).not.toMatch(/<img|<script/);
  expect(pageOf(copies)).toContain('// &lt;/pre&gt;&lt;img src=x&gt;');
});

test('the Japanese page has no English but code and names', () => {
  const words = pageOf(copies, 'ja').replace(/<pre.*?<\/pre>|<[^>]*>|&lt;.*?\(ann\)|ex09(\.ts)?|\bbo\b/gs, '');
  expect(words).toContain('学生どうしの類似（2 人）');
  expect(words).not.toMatch(/[a-z]{2}/i);
});

test('the page is bounded, and says what it leaves out', () => {
  const long = { 'ex09.ts': ORIGINAL.repeat(30) };
  const [lead] = copiesIn({ ann: long, bo: long }).leads;
  const pageWith = (count) =>
    pageOf({ compared: 2, leads: Array.from({ length: count }, (_, at) => ({ ...lead, id: `lead-${at}` })) });
  const page = pageWith(5000);
  expect(page).toContain('4500 weaker likenesses are not listed');
  expect(page).toContain('510 lines not shown');
  expect(page.match(/ id="lead-/g)).toHaveLength(500);
  expect(page.length - pageWith(600).length).toBeLessThan(10);
});

test.runIf(canBrowse)('answers are side by side, or stacked on a phone, and never overflow', async () => {
  const built = buildSync({ entryPoints: [join(ROOT, 'grader/report/html/copies.css')], bundle: true, write: false });
  const browser = await chromium.launch({ executablePath, channel: executablePath ? undefined : 'chrome' });
  try {
    for (const width of [360, 1280]) {
      const page = await browser.newPage({ viewport: { width, height: 800 } });
      await page.setContent(pageOf(copies, 'en', built.outputFiles[0].text));
      const [left, right] = await Promise.all((await page.locator('figure').all()).map((each) => each.boundingBox()));
      expect(left.y === right.y).toBe(width === 1280);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      await page.click('#list a');
      expect(await page.locator(':target figure').count()).toBe(2);
    }
  } finally {
    await browser.close();
  }
});
