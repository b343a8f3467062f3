// Each command, on the bundled course.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classOf, copyOfCourse, EXAMPLES, zipFile } from './bundled-class.ts';
import { HANAMARU, newFolder, type Row, race, showTime, timeNode, writeFiles } from './measure.ts';

/** The course with one more case for ex11, of 100,000 points. */
function courseWithLargeCase(): string {
  const key = `import key from './ex11.small.key';
    const list = (random) => Array.from({ length: 100000 }, () => random.decimal(-50, 50, 3));
    const large = (random) => ({ args: { xs: list(random), ys: list(random) } });
    export default { ...key, generate: (random, at) => (at.size === 1 ? large(random) : key.generate(random, at)) };`;
  const dir = copyOfCourse();
  cpSync(join(EXAMPLES, 'alice'), join(dir, 'work'), { recursive: true });
  const list = JSON.stringify(Array.from({ length: 100_000 }, (_, index) => index / 8));
  return writeFiles(dir, {
    'points.txt': `xs: ${list}, ys: ${list}`,
    'solutions/ex11.small.key.ts': readFileSync(join(dir, 'solutions/ex11.key.ts'), 'utf8'),
    'solutions/ex11.key.ts': key,
  });
}

export async function benchCommands(): Promise<Row[]> {
  const dir = copyOfCourse();
  cpSync(join(EXAMPLES, 'ben'), join(dir, 'work'), { recursive: true });
  const large = courseWithLargeCase();
  const [folder, zip, looping] = [newFolder(classOf(100)), await zipFile(classOf(100)), newFolder(classOf(100, 10))];
  const grade = (path: string) => (): string[] => ['grade', path, '--out', join(newFolder(), 'grades')];

  const commands: [work: string, args: () => string[], status?: number, cwd?: string][] = [
    ['check ex03, right', () => ['check', 'ex03']],
    ['check ex13, wrong', () => ['check', 'ex13'], 1],
    ['check, all sixteen', () => ['check'], 1],
    ['handin week1', () => ['handin', 'week1']],
    ['try ex03', () => ['try', 'ex03']],
    ['show ex09', () => ['show', 'ex09']],
    ['hint ex09', () => ['hint', 'ex09']],
    ['verify', () => ['verify']],
    ['release', () => ['release', join(newFolder(), 'edition')]],
    ['gradescope', () => ['gradescope']],
    ['grade, 100 students in folders', grade(folder)],
    ['grade, 100 students in a zip', grade(zip)],
    ['grade, 100 students, 1 in 10 loops', grade(looping)],
    ['check ex11, with a case of 100,000 points', () => ['check', 'ex11'], 0, large],
    ['handin week3, with that case', () => ['handin', 'week3'], 0, large],
    ['try ex03, on a file of 100,000 points', () => ['try', 'ex03', 'points.txt'], 0, large],
    ['grade, 10 students, with two such cases', grade(newFolder(classOf(10))), 0, large],
  ];
  const rows: Row[] = [];
  for (const [work, args, status = 0, cwd = dir] of commands) {
    const [seconds = 0] = await race(3, [() => timeNode([HANAMARU, ...args()], cwd, status)]);
    rows.push([work, showTime(seconds)]);
  }
  return rows;
}
