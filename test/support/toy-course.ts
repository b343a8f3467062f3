import { tempFolder } from './files.ts';
import { graderFor } from './grading.ts';

/** Right answers, which are also the reference solvers. */
export const RIGHT = {
  ex01: 'export const mean = (xs: number[]) => xs.reduce((a, b) => a + b, 0) / xs.length;\n',
  ex02: 'export const scale = (xs: number[], k: number) => xs.map((x) => x * k);\n',
  ex03: `export function span(xs: number[]) {
  if (xs.length === 0) throw new Error('empty');
  return { low: Math.min(...xs) / 3, high: Math.max(...xs) / 7 };
}\n`,
  ex04: `import { readFileSync } from 'node:fs';
const xs = readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
console.log('count =', xs.length);
console.log('sum =', xs.reduce((a, b) => a + b, 0));\n`,
};

const LIST = 'Array.from({ length: 2 + index }, () => random.decimal(-9, 20, 2))';
const key = (generated, hidden) =>
  `export default { counts: { practice: 6, hidden: 4 }, generate: (random, { index }) => (${generated}), hidden: [${hidden}] };`;

/** Stands in every hidden case written by hand, so that a leak can be searched for. */
export const SECRET = 424242;

export const TOY_FILES = {
  'exercises/course.yaml': 'limits: { seconds: 1, memoryMB: 256, outputMB: 4 }\n',
  'exercises/ex01.yaml': `title: Mean
task: Return the mean.
function: mean
params: { xs: "number[]" }
returns: number
hints: [Add them up., Divide by the count.]
cases:
  - { args: { xs: [1, 3] }, expect: 2 }
  - { args: { xs: [-1, 1, 0] }, expect: 0 }
`,
  'exercises/ex02.yaml': `title: Scale
task: Multiply each by k.
function: scale
params: { xs: "number[]", k: number }
returns: number[]
cases:
  - { args: { xs: [1, 2, 4], k: 2 }, expect: [2, 4, 8] }
`,
  'exercises/ex03.yaml': `title: Span
task: Return a third of the least and a seventh of the greatest.
function: span
params: { xs: "number[]" }
returns: "{ low: number; high: number }"
cases:
  - { args: { xs: [3, 14] }, expect: { low: 1, high: 2 } }
  - { args: { xs: [] }, throws: true }
`,
  'exercises/ex04.yaml': `title: Sum
task: Print the count and the sum.
program: true
cases:
  - { stdin: "1 1\\n", expect: "count = 2\\nsum = 2" }
  - { stdin: "1\\n-1\\n0\\n", expect: "count = 3\\nsum = 0" }
`,
  ...Object.fromEntries(Object.entries(RIGHT).map(([id, source]) => [`solutions/${id}.ts`, source])),
  'solutions/ex01.key.ts': key(`{ args: { xs: ${LIST} } }`, `{ args: { xs: [${SECRET}] } }`),
  'solutions/ex02.key.ts': key(`{ args: { xs: ${LIST}, k: random.int(2, 9) } }`, `{ args: { xs: [${SECRET}], k: 1 } }`),
  'solutions/ex03.key.ts': key(`{ args: { xs: ${LIST} } }`, ''),
  'solutions/ex04.key.ts': key(`{ stdin: ${LIST}.join('\\n') + '\\n' }`, `{ stdin: '${SECRET}' }`),
};

/** A four-exercise course in a folder of its own: a number, a list, a record that may throw, and a program. */
export function toyCourse(moreFiles = {}) {
  const dir = tempFolder({ ...TOY_FILES, ...moreFiles });
  return { dir, ...graderFor(dir) };
}

/** The right answer to ex01, with `body` run first. */
export const meanAfter = (body) =>
  `export function mean(xs: number[]) { ${body}; let sum = 0; for (const x of xs) sum += x; return sum / xs.length; }`;
