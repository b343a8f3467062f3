// The same work in hanamaru, vitest and node:test.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CASES, IDS, makeFunctionsCourse, solutionOf, testFileOf } from './functions-course.ts';
import { compared, HANAMARU, type Row, race, startNode, type Timed, timeNode, VITEST, writeFiles } from './measure.ts';

const STUDENTS = 100;
const PEERS = ['vitest', 'node --import tsx --test'];
const CORES = availableParallelism();
// Left alone, both runners would keep one core idle. Threads are the faster of vitest's two ordinary pools.
const VITEST_ON_ALL_CORES = [VITEST, `--maxWorkers=${CORES}`, '--pool=threads'];
const NODE_TEST = ['--import', 'tsx', '--test', `--test-concurrency=${CORES}`, '--test-reporter=tap'];

export const benchGrade = async (): Promise<Row[]> => [
  ...(await benchClass('all right', () => false)),
  ...(await benchClass('one in ten wrong', (student, exercise) => (student + exercise) % 10 === 0)),
];

async function benchClass(sort: string, isWrong: (student: number, exercise: number) => boolean): Promise<Row[]> {
  const dir = await makeFunctionsCourse(CASES / 2);
  const students = Array.from({ length: STUDENTS }, (_, index) => index);
  const casesRight =
    CASES * students.flatMap((student) => IDS.filter((_, exercise) => !isWrong(student, exercise))).length;
  const status = casesRight < STUDENTS * IDS.length * CASES ? 1 : 0;
  let classes = 0;

  /** Runs one contender on a class of its own, and holds it to the right number of passed cases. */
  const contender =
    (runner: 'vitest' | 'node:test' | undefined, grade: (folder: string) => Promise<Timed & { passed: number }>) =>
    async () => {
      const folder = `class-${++classes}`;
      for (const student of students) {
        const files = Object.fromEntries(
          IDS.map((id, exercise) => [`${id}.ts`, solutionOf(id, isWrong(student, exercise))]),
        );
        writeFiles(join(dir, folder, `s${student}`), {
          ...files,
          ...(runner && { 'all.test.ts': testFileOf(runner, IDS) }),
        });
      }
      const timed = await grade(folder);
      if (timed.passed !== casesRight)
        throw new Error(`${runner ?? 'hanamaru'} passed ${timed.passed} cases, not ${casesRight}`);
      return timed;
    };
  const counted = (timed: Timed, pattern: RegExp): Timed & { passed: number } => ({
    ...timed,
    passed: Number(pattern.exec(timed.output)?.[1]),
  });

  const times = await race(3, [
    contender(undefined, async (folder) => {
      const timed = await timeNode([HANAMARU, 'grade', folder, '--out', `grades-${folder}`], dir);
      const results: { students: { score: number }[] } = JSON.parse(
        readFileSync(join(dir, `grades-${folder}/results.json`), 'utf8'),
      );
      return { ...timed, passed: results.students.reduce((sum, { score }) => sum + (score / 10) * CASES, 0) };
    }),
    contender('vitest', async (folder) =>
      counted(
        await timeNode([...VITEST_ON_ALL_CORES, 'run', '--dir', folder, '--reporter=dot'], dir, status),
        /Tests .*?(\d+) passed/,
      ),
    ),
    contender('node:test', async (folder) => {
      const files = students.map((student) => `${folder}/s${student}/all.test.ts`);
      return counted(await timeNode([...NODE_TEST, ...files], dir, status), /^# pass (\d+)/m);
    }),
  ]);
  return compared(`grade, cold: ${STUDENTS} × ${IDS.length} × ${CASES} cases, ${sort}`, PEERS, times);
}

/** One student's course, with the test files for ex01. */
async function makeDesk(): Promise<{ dir: string; edit(isWrong: boolean): void }> {
  const dir = await makeFunctionsCourse(0);
  const edit = (isWrong: boolean): void => void writeFiles(dir, { 'work/ex01.ts': solutionOf('ex01', isWrong) });
  writeFiles(dir, {
    'work/vitest.test.ts': testFileOf('vitest', ['ex01']),
    'work/node-test.ts': testFileOf('node:test', ['ex01']),
  });
  edit(false);
  return { dir, edit };
}

export async function benchCheck(): Promise<Row[]> {
  const { dir, edit } = await makeDesk();
  const commands = [
    [HANAMARU, 'check', 'ex01'],
    [...VITEST_ON_ALL_CORES, 'run'],
    [...NODE_TEST, 'work/node-test.ts'],
  ];
  const rows: Row[] = [];
  for (const isWrong of [false, true]) {
    const contenders = commands.map((args) => () => {
      edit(isWrong);
      return timeNode(args, dir, Number(isWrong));
    });
    rows.push(
      ...compared(`check of one just-edited file, ${isWrong ? 'wrong' : 'right'}`, PEERS, await race(15, contenders)),
    );
  }
  return rows;
}

/** Follows the live page as a browser does, and collects what it is sent in place of what `watch` prints. */
async function readLivePage(printed: { text: string }): Promise<{ text: string }> {
  const sent = { text: '' };
  const [response] = await once(get(`${/http:\S+/.exec(printed.text)}events`), 'response');
  response
    .on('error', () => {})
    .on('data', (chunk: Buffer) => {
      sent.text += chunk;
    });
  return sent;
}

interface Watcher {
  args: string[];
  verdict: RegExp;
  isLive?: boolean;
}

async function startWatching({ args, verdict, isLive }: Watcher) {
  const { dir, edit } = await makeDesk();
  const { child, printed } = startNode(args, dir);
  async function untilVerdict(shown: { text: string }): Promise<void> {
    while (!verdict.test(shown.text)) {
      if (child.exitCode !== null) throw new Error(printed.text);
      await sleep(1);
    }
  }
  await untilVerdict(printed);
  const shown = isLive ? await readLivePage(printed) : printed;
  let saves = 0;
  async function save(): Promise<{ seconds: number }> {
    await sleep(700);
    shown.text = '';
    const start = performance.now();
    edit(++saves % 2 === 1);
    await untilVerdict(shown);
    return { seconds: (performance.now() - start) / 1000 };
  }
  return { child, save };
}

export async function benchWatch(): Promise<Row[]> {
  const watchers: Watcher[] = [
    { args: [HANAMARU, 'watch', 'ex01'], verdict: /cases passed/ },
    { args: [HANAMARU, 'watch', 'ex01'], verdict: /cases passed/, isLive: true },
    { args: [...VITEST_ON_ALL_CORES, 'watch'], verdict: /Tests +\d+ (passed|failed)/ },
  ];
  const started = await Promise.all(watchers.map(startWatching));
  const times = await race(
    10,
    started.map(({ save }) => save),
  );
  for (const { child } of started) child.kill();
  return compared('watch, from save to verdict', ['the live page', 'vitest watch'], times);
}
