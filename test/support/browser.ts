import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { IS_CI } from './cli.ts';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((dir) => ['chromium', 'chromium-browser', 'chromium.exe', 'google-chrome'].map((name) => join(dir, name)));
export const executablePath = process.env.CHROMIUM || onPath.find(existsSync);

export const canBrowse = Boolean(executablePath) || IS_CI;

/** Keeps a browser open for a group of tests, and gives a way to visit the pages under `dirOf()`. */
export function useBrowser(dirOf = () => '') {
  let browser: Browser;
  beforeAll(async () => {
    const channel = executablePath ? undefined : 'chrome';
    browser = await chromium.launch({ executablePath, channel, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser?.close());

  /** Runs `use` on a page, which must raise no error, break no policy and ask for nothing from elsewhere. */
  return async function visit(path, use, { width = 1200, height = 800, hash = '' } = {}) {
    const isServed = path.startsWith('http:');
    const page = await browser.newPage({ viewport: { width, height } });
    const faults = [];
    const isOwn = (request) => request.isNavigationRequest() || (isServed && request.url().startsWith(path));
    page.on('pageerror', (error) => faults.push(error));
    // A server that has stopped is reported on the console.
    page.on('console', (message) => (isServed && /net::ERR/.test(message.text())) || faults.push(message.text()));
    page.on('request', (request) => isOwn(request) || faults.push(request.url()));
    await page.goto((isServed ? path : pathToFileURL(join(dirOf(), path)).href) + hash);
    await use(page);
    expect(faults).toEqual([]);
    await page.close();
  };
}
