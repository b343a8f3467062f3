import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { median } from 'd3-array';
import { PACKAGE_DIR } from '../grader/installation.ts';

/** Arguments to `node`. Nothing goes through npm, whose own start-up is the same for everyone. */
export const HANAMARU = join(PACKAGE_DIR, 'grader/bin.js');
export const VITEST = join(PACKAGE_DIR, 'node_modules/vitest/vitest.mjs');

/** One line of the benchmark's table. */
export type Row = [work: string, figure: string];

export interface Timed {
  seconds: number;
  output: string;
}

const ENVIRONMENT = {
  ...process.env,
  NO_COLOR: '1',
  HANAMARU_LANG: 'en',
  CI: undefined,
  npm_lifecycle_event: undefined,
  // Reading certificates would slow each start of Node, of which some contenders make more than others.
  NODE_EXTRA_CA_CERTS: undefined,
};

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hanamaru-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function writeFiles(dir: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

export const newFolder = (files: Record<string, string> = {}): string =>
  writeFiles(mkdtempSync(join(scratch, 'run-')), files);

/** Starts Node, and collects all that it prints in `printed.text`. */
export function startNode(
  args: string[],
  cwd: string,
): { child: ChildProcessWithoutNullStreams; printed: { text: string } } {
  const child = spawn(process.execPath, args, { cwd, env: ENVIRONMENT });
  const printed = { text: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      printed.text += chunk;
    });
  }
  return { child, printed };
}

/** Throws unless the exit status is `status`, so that a command which gave up early is never timed as a fast one. */
export async function timeNode(args: string[], cwd: string, status = 0): Promise<Timed> {
  const start = performance.now();
  const { child, printed } = startNode(args, cwd);
  const [code] = await once(child, 'close');
  if (code !== status)
    throw new Error(`node ${args.slice(0, 6).join(' ')} ended with ${code}:\n${printed.text.slice(-2000)}`);
  return { seconds: (performance.now() - start) / 1000, output: printed.text };
}

/** The median time of each contender. They take turns, so that a slow spell of the machine falls on all alike. */
export async function race(rounds: number, contenders: (() => Promise<{ seconds: number }>)[]): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) times[index]?.push((await contender()).seconds);
  }
  return times.map((each) => median(each) as number);
}

export const showTime = (seconds: number): string =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;

/** Our time first, then each peer's with its ratio to ours. */
export function compared(work: string, names: string[], [ours = 0, ...peers]: number[]): Row[] {
  return [
    [work, showTime(ours)],
    ...peers.map(
      (seconds, index): Row => [`  ${names[index]}`, `${showTime(seconds)} (${(seconds / ours).toFixed(1)}×)`],
    ),
  ];
}
