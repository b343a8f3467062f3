import { expect, test } from 'vitest';
import { tempFolder } from '../support/files.ts';
import { graderFor } from '../support/grading.ts';

const FUNCTION = `function: f
params: { g: "(x: number) => number", xs: "number[]" }
returns: number
cases:
  - args: { g: x => x, xs: [2, 1] }`;
const SCRIPT = 'exports: [f]\ncases:\n  - run: |\n      const xs = [1];\n      return f((x) => x, xs);';

test.each([
  [FUNCTION.replace('x => x,', 'x * x - 2,'), 7, 'Write one such as "x => x * x - 2"'],
  [FUNCTION.replace('x => x,', 'x =>,'), 7, 'not valid TypeScript'],
  [FUNCTION.replace('x => x,', '2,'), 7, 'Write a function as its source'],
  [`${FUNCTION}\nmaxCalls: { xs: 3 }`, 8, 'xs is not a function among "params"'],
  [`${FUNCTION}\nmaxCalls: { g: 0 }`, 7, 'g may be called 0 times at most'],
  [`${FUNCTION}\nunchanged: [ys]`, 8, 'Use one of: g, xs'],
  [`${FUNCTION}\nforbid: [Math.squrt]`, 8, 'such as Math.sqrt'],
  [`${FUNCTION}\nforbid: [Array.sort]`, 8, 'such as Array.prototype.sort'],
  [`${FUNCTION}\nmeasure: answer * 2`, 8, '(answer, args) => answer'],
  [`${FUNCTION}\nmeasure: (x) => x.map(Math.abs)`, 8, 'fails on a right answer (TypeError'],
  [`${FUNCTION}\nmeasure: (x) => { x * 2 }`, 8, 'fails on a right answer (→ undefined'],
  [`${FUNCTION}\nprovide: [lib/none.ts]`, 8, 'no file lib/none.ts inside exercises/'],
  [`${FUNCTION}\nprovide: [../solutions/ex01.ts]`, 8, 'inside exercises/'],
  [`${FUNCTION}\npackages: [not-here]`, 8, 'npm install not-here'],
  [`${FUNCTION}\nfile: ../ex01`, 8, 'cannot name a work file'],
  [`${FUNCTION}\nrun: return 1`, 8, 'use "exports" in place of "function"'],
  [SCRIPT.replace('xs);', 'xs;'), 7, 'not valid TypeScript'],
  [SCRIPT.replace('const xs = [1]', 'const xs = [1 2]'), 6, 'not valid TypeScript'],
  ['exports: [f]\ncases:\n  - args: { x: 1 }', 5, 'Add "run"'],
  ['exports: [f]\nrun: return f\ncases:\n  - args: { f: 1 }', 6, 'already names something else'],
  ['exports: [f]\ncases:\n  - run: f()\n    throws: empty', 6, 'does not contain this text'],
])('a mistake in a shape gets its line and its mend (%#)', async (keys, line, mend) => {
  const files = {
    'exercises/ex01.yaml': `title: T\ntask: T\n${keys}\n`,
    'solutions/ex01.ts': 'export const f = (g, xs) => g(xs[0]);',
  };
  const { message } = await (async () => graderFor(tempFolder(files)).suiteOf('ex01'))().catch((error) => error);
  expect(message).toMatch(new RegExp(`^exercises/ex01.yaml:${line}: `));
  expect(message).toContain(mend);
});
