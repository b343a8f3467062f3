import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { IS_CI } from './cli.ts';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((dir) => ['chromium', 'chromium-browser', 'chromium.exe', 'google-chrome'].map((name) => join(dir, name)));
const executablePath = process.env.CHROMIUM || onPath.find(existsSync);

export const HAS_BROWSER = Boolean(executablePath) || IS_CI;

/** Starts a browser for the enclosing suite. A page that is visited must raise no error, and fetch nothing but `allowed`. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath,
      channel: executablePath ? undefined : 'chrome',
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterAll(() => browser?.close());

  return async function visit(address, use, { width = 1200, height = 800, allowed = 'data:' } = {}) {
    const page = await browser.newPage({ viewport: { width, height } });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.on('console', (message) => /net::ERR/.test(message.text()) || faults.push(message.text()));
    page.on(
      'request',
      (request) => request.isNavigationRequest() || request.url().startsWith(allowed) || faults.push(request.url()),
    );
    await page.goto(address);
    await use(page);
    expect(faults).toEqual([]);
    await page.close();
  };
}
