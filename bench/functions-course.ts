// A course of 16 functions with 20 cases each, and the same cases as vitest and node:test files.
import { randomBytes } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openCourse } from '../grader/course/course.ts';
import { PACKAGE_DIR } from '../grader/installation.ts';
import { fullSuites } from '../grader/suite/build.ts';
import { newFolder, writeFiles } from './measure.ts';

export const IDS = Array.from({ length: 16 }, (_, index) => `ex${String(index + 1).padStart(2, '0')}`);
export const CASES = 20;

const TERMS = ['error', 'error * error', 'error * xs[i]', 'Math.abs(error)'];

/** Never the same text twice, so that no tool's compile cache helps. A wrong one fails every case. */
export function solutionOf(id: string, isWrong = false): string {
  const number = IDS.indexOf(id);
  const sum = `sum_${randomBytes(4).toString('hex')}`;
  return `// ${id}: a statistic of the errors of a line
interface Line { m: number; b: number }

function valueAt(line: Line, x: number): number {
  return line.m * x + line.b;
}

export function ${id}(xs: number[], ys: number[], m: number, b: number): number {
  let ${sum} = ${isWrong ? 1 : 0};
  for (let i = 0; i < xs.length; i++) {
    const error: number = ys[i] - valueAt({ m, b }, xs[i]);
    ${sum} += ${TERMS[number % TERMS.length]};
  }
  return ${sum} / xs.length + ${number};
}
`;
}

const specOf = (id: string): string => `title: ${id}
task: Return the statistic.
function: ${id}
params: { xs: "number[]", ys: "number[]", m: number, b: number }
returns: number
cases: [{ args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1, b: 1 } }]
`;

const keyOf = (hidden: number): string => `export default {
  counts: { practice: ${CASES - 1 - hidden}, hidden: ${hidden} },
  generate(random, { size }) {
    const list = () => Array.from({ length: 3 + Math.round(size * 47) }, () => random.decimal(-20, 20, 2));
    return { args: { xs: list(), ys: list(), m: random.decimal(-3, 3, 1), b: random.decimal(-3, 3, 1) } };
  },
};`;

/** Makes the course, with `hidden` of each exercise's cases hidden, and every case as JSON for the peers. */
export async function makeFunctionsCourse(hidden: number): Promise<string> {
  const dir = newFolder({ 'package.json': '{ "type": "module" }' });
  symlinkSync(join(PACKAGE_DIR, 'node_modules'), join(dir, 'node_modules'), 'junction');
  for (const id of IDS) {
    writeFiles(dir, {
      [`exercises/${id}.yaml`]: specOf(id),
      [`solutions/${id}.ts`]: solutionOf(id),
      [`solutions/${id}.key.ts`]: keyOf(hidden),
    });
  }
  for (const { exercise, visible, hidden } of await fullSuites(openCourse(dir), IDS)) {
    const cases = [...visible, ...hidden].map(({ input, expected }) => [
      Object.values(input as object),
      'value' in expected && expected.value,
    ]);
    writeFiles(dir, { [`cases/${exercise.id}.json`]: JSON.stringify(cases) });
  }
  return dir;
}

/** A test file, as an instructor would write it, for the exercises that lie beside it. */
export function testFileOf(runner: 'vitest' | 'node:test', ids: string[]): string {
  return `import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { test } from '${runner}';
${ids.map((id) => `import { ${id} } from './${id}.ts';`).join('\n')}

for (const [id, solve] of Object.entries({ ${ids.join(', ')} })) {
  for (const [index, [args, expected]] of JSON.parse(readFileSync('cases/' + id + '.json', 'utf8')).entries()) {
    test(id + ' ' + index, () => assert.ok(Math.abs(solve(...args) - expected) <= Math.max(1e-9, 1e-9 * Math.abs(expected)), 'wrong'));
  }
}
`;
}
