import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { canBrowse, useBrowser } from '../support/browser.ts';
import { startHanamaru } from '../support/cli.ts';
import { DOUBLE, SECRET, solver, spec, tinyCourse } from '../support/tiny-course.ts';

const SLOWLY = { timeout: 60_000 };

const ask = async (url, options = {}) => (await once(get(url, options), 'response'))[0].resume();

async function startWatch(files = {}, env = () => ({})) {
  const course = tinyCourse({
    'exercises/ex02.yaml': spec('square', 'lesson: The area is $x^2$.\nhints: [Multiply.]'),
    ...files,
  });
  const { child, output } = startHanamaru(['watch'], { cwd: course.dir, env: env(course.dir) });
  onTestFinished(() => void child.kill());
  await vi.waitFor(() => expect(output.stdout).toContain('[q] quit'), SLOWLY);
  return { ...course, child, address: /http:\S+/.exec(output.stdout)[0] };
}

describe.runIf(canBrowse)('the live page', () => {
  const visit = useBrowser();

  test('follows each save, with the line, the trace, the progress and the lesson', async () => {
    const { address, write, child } = await startWatch();
    const use = async (page) => {
      const shows = (selector, text) =>
        vi.waitFor(async () => expect(await page.innerText(selector)).toMatch(text), SLOWLY);
      await shows('#verdict', 'Write your answer in work/ex01.ts');

      write({ 'work/ex01.ts': 'export function double(x: number) {\n  return 3 * x; // <img src=x>\n}' });
      await shows('#verdict', 'Check the numbers');
      expect(await page.innerText('#verdict mark')).toContain('return 3 * x; // <img src=x>');

      write({
        'work/ex01.ts': solver(
          'double',
          'let s = 0;\nfor (let i = 1; i < x; i++) {\nconst t = Math.sin(i * s);\ns += Math.cos(t) * i;\n}\nreturn s;',
        ),
      });
      await shows('#verdict', /turn\s+i\s+t\s+s/);

      write({ 'work/ex01.ts': DOUBLE });
      await shows('#verdict', /ex01 passed.*The square/s);
      await shows('#progress', '1 of 2');
      expect(await page.locator('#lesson math').count()).toBe(1);
      child.stdin.write('h');
      await shows('#lesson', 'Multiply.');

      await page.click('#progress a >> nth=0');
      await shows('#verdict', /The double.*Hanamaru/s);
      expect(await page.content()).not.toContain(String(SECRET));
      child.stdin.write('q');
      await page.waitForSelector('#stopped:visible');
    };
    await visit(address, use);
  });
});

test('only its own address, under its own host name, is answered', async () => {
  const { address } = await startWatch();
  const { origin, port, hostname, pathname } = new URL(address);

  const own = await ask(address, { headers: { Origin: 'http://other.test' } });
  expect([hostname, own.statusCode, own.headers['access-control-allow-origin']]).toEqual(['127.0.0.1', 200, undefined]);
  for (const path of ['/', '/events', '/guess/events', `${pathname}../work/ex01.ts`])
    expect((await ask(origin, { path })).statusCode).toBe(404);
  for (const url of [address, `${address}events`])
    expect((await ask(url, { headers: { Host: `other.test:${port}` } })).statusCode).toBe(404);
});

test.runIf(process.platform === 'linux')(
  'a key opens it in the browser, by an address that works only once',
  async () => {
    const { address, child, dir } = await startWatch({ 'bin/xdg-open': '#!/bin/sh\necho "$1" > opened\n' }, (dir) => {
      chmodSync(join(dir, 'bin/xdg-open'), 0o755);
      return { PATH: `${join(dir, 'bin')}${delimiter}${process.env.PATH}` };
    });
    child.stdin.write('o');
    const opened = () => (existsSync(join(dir, 'opened')) ? readFileSync(join(dir, 'opened'), 'utf8') : '');
    await vi.waitFor(() => expect(opened()).toMatch(/^http.*\n/), SLOWLY);
    const ticket = opened().trim();
    expect(ticket).not.toBe(address);
    expect(new URL((await ask(ticket)).headers.location, ticket).href).toBe(address);
    expect((await ask(ticket)).statusCode).toBe(404);
  },
);
