// What each shape of exercise costs, beside a plain function.
import { randomBytes } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { PACKAGE_DIR } from '../grader/installation.ts';
import { compared, HANAMARU, newFolder, type Row, race, type Timed, timeNode } from './measure.ts';

const STUDENTS = 100;
const FUNCTION = { function: 'total', params: { xs: 'number[]' }, returns: 'number' };
const TOTAL = 'export const total = (xs: number[]) => xs.reduce((a, b) => a + b, 0)';
const MEGABYTE_OF_DATA = Array.from(
  { length: 65_536 },
  (_, row) => `${String(row).padStart(6, '0')},${(row / 7).toFixed(8).slice(0, 8)}\n`,
).join('');

const reading = (file: string): Shape => [
  { ...FUNCTION, provide: [file] },
  `import { readFileSync } from 'node:fs'; const { length } = readFileSync('${file}', 'utf8'); ${TOTAL} + length`,
];

/** The keys of its spec, the answer, and any further arguments. */
type Shape = [keys: object, answer: string, args?: string];

const SHAPES: Record<string, Shape> = {
  'a plain function': [FUNCTION, TOTAL],
  'with ml-matrix': [
    { ...FUNCTION, packages: ['ml-matrix'] },
    "import { Matrix } from 'ml-matrix'; export const total = (xs: number[]) => Matrix.rowVector(xs).sum()",
  ],
  'with 1 MB of data': reading('small.csv'),
  'with 20 MB of data': reading('large.csv'),
  'with a function as an argument': [
    { ...FUNCTION, params: { xs: 'number[]', f: 'Function' }, maxCalls: { f: 100 } },
    'export const total = (xs: number[], f: (x: number) => number) => xs.reduce((a, b) => a + f(b), 0)',
    "f: 'x => x * x'",
  ],
  'with a script': [{ exports: ['total'], run: 'return total(xs);' }, TOTAL],
  'with a measure': [{ ...FUNCTION, measure: '(total) => Math.abs(total)' }, TOTAL],
  'with rules of method': [{ ...FUNCTION, forbid: ['Math.sqrt'], unchanged: ['xs'] }, TOTAL],
};

function courseOf([keys, answer, args = '']: Shape): string {
  const students = Array.from({ length: STUDENTS }, (_, index) => [
    `class/s${index}/ex01.ts`,
    `${answer};\nconst id_${randomBytes(4).toString('hex')} = 0;`,
  ]);
  const cases = [{ args: { xs: [1, 2], ...(args && { f: 'x => x' }) } }];
  const dir = newFolder({
    'exercises/ex01.yaml': stringify({ title: 'Total', task: 'Add them up.', ...keys, cases }),
    'exercises/small.csv': MEGABYTE_OF_DATA,
    'exercises/large.csv': MEGABYTE_OF_DATA.repeat(20),
    'solutions/ex01.ts': answer,
    'work/ex01.ts': answer,
    'solutions/ex01.key.ts': `export default { generate: (random) => ({ args: { xs: Array.from({ length: 20 }, () => random.decimal(-9, 9, 2)), ${args} } }) };`,
    ...Object.fromEntries(students),
  });
  symlinkSync(join(PACKAGE_DIR, 'node_modules'), join(dir, 'node_modules'), 'junction');
  return dir;
}

async function gradeClass(shape: Shape): Promise<Timed> {
  const timed = await timeNode([HANAMARU, 'grade', 'class'], courseOf(shape));
  if (!timed.output.includes('mean 10,')) throw new Error(`Right answers failed:\n${timed.output.slice(-1000)}`);
  return timed;
}

export async function benchShapes(): Promise<Row[]> {
  const [plain, ...others] = Object.keys(SHAPES);
  const shapes = Object.values(SHAPES);
  const grades = shapes.map((shape) => () => gradeClass(shape));
  const checks = shapes.map(courseOf).map((dir) => () => timeNode([HANAMARU, 'check', 'ex01'], dir));
  return [
    ...compared(`grade, ${STUDENTS} students, ${plain}`, others, await race(3, grades)),
    ...compared(`check, ${plain}`, others, await race(7, checks)),
  ];
}
