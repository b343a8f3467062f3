// Classes to search, as `grade` would have stored them.
import { findCopies } from '../../grader/copies/find.ts';
import { openCourse } from '../../grader/course/course.ts';
import { pack } from '../../grader/gradebook/packing.ts';
import { ROOT } from '../support/files.ts';

export const bundled = openCourse(ROOT);

/** `work` is each student's files by path, and `more` is what else is known of some students. */
function resultsOf(work, more = {}, course = bundled) {
  const students = Object.entries(work).map(([id, sources]) => ({
    id,
    feedback: `feedback/${id}.html`,
    evidence: { 0: pack({ exercises: [], sources }) },
    exercises: course.ids.map((exercise) => {
      const file = `${course.fileOf(exercise)}.ts`;
      return file in sources ? { id: exercise, status: 'passed', file, run: 0 } : { id: exercise, status: 'missing' };
    }),
    ...more[id],
  }));
  return { students, course: { exercises: course.ids.map((id) => ({ id })) } };
}

export const copiesIn = (work, more = {}, course = bundled) => findCopies(course, resultsOf(work, more, course));

/** Each lead in a line, such as `ann bo: ex09`. */
export const listed = (...args) =>
  copiesIn(...args).leads.map(({ students, isReference, likenesses }) => {
    const who = [...(isReference ? ['reference'] : []), ...students.map(({ id }) => id)];
    return `${who.join(' ')}: ${likenesses.map(({ exercises }) => exercises.join('+') || 'imported').join(' ')}`;
  });

export const ORIGINAL = `function middle(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}

export function fit(xs: number[], ys: number[]): { m: number; b: number } {
  const shift = middle(xs);
  let count = 0;
  let meanX = 0, meanY = 0, spread = 0, joint = 0;
  while (count < xs.length) {
    const stepX = xs[count] - shift - meanX;
    const stepY = ys[count] - meanY;
    const weight = count / ++count;
    meanX += stepX / count;
    meanY += stepY / count;
    spread += weight * stepX ** 2;
    joint += weight * stepX * stepY;
  }
  if (!(spread > 0)) throw new Error('no spread');
  return { m: joint / spread, b: meanY - (joint / spread) * (meanX + shift) };
}
`;

/** With other names, layout, comments, types, strings and order. */
export const DISGUISED = `// My own work
interface Result { m: number; b: number }
type Column = readonly number[] | Array<number>

export function fit(p: Column, q: Column): Result
{
\tvar k: number = 0
\tvar 平均: number = 0
\tvar qBar = 0
\tvar sxx = 0
\tvar sxy = 0 as number
\tlet offset: number = median(p)
\t/* Go through
\t   the points */
\twhile (k<p.length)
\t{
\t\tlet v = q[k]!-qBar
\t\tlet u = p[k]!-offset-平均
\t\tlet w = k / ++k
\t\t平均 += u/k // running mean
\t\tqBar += v/k
\t\tsxx += w*(u**2)
\t\tsxy += w*u*v
\t}
\tif (!(sxx>0)) { throw new Error("vertical line") }
\treturn {
\t\tm: sxy/sxx,
\t\tb: qBar - sxy/sxx*(平均+offset),
\t}
}

function median(list) {
\tlet copy = [...list].sort((l: number, r: number): number => l-r)
\treturn copy[Math.floor(copy.length/2)]
}
`;

/** The `number`th of 1,080 ordinary ways to answer ex09. Neighbouring numbers differ in most of their choices. */
function ordinaryFit(number) {
  let rest = (number * 437) % 1080;
  const pick = (...choices) => {
    const choice = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
    return choice;
  };
  const means = pick(
    'const mx = xs.reduce((a, b) => a + b, 0) / xs.length;\n  const my = ys.reduce((a, b) => a + b, 0) / ys.length;',
    'let mx = 0, my = 0;\n  for (const x of xs) mx += x / xs.length;\n  for (const y of ys) my += y / ys.length;',
    'const n = xs.length;\n  let mx = 0, my = 0;\n  for (let i = 0; i < n; i++) { mx += xs[i]; my += ys[i]; }\n  mx /= n; my /= n;',
    'const mx = mean(xs), my = mean(ys);',
    'let sx = 0, sy = 0;\n  xs.forEach((x) => { sx = sx + x; });\n  ys.forEach((y) => { sy = sy + y; });\n  const mx = sx / xs.length, my = sy / ys.length;',
  );
  const loop = pick('let i = 0; i < xs.length; i++', 'const i of xs.keys()', 'let i = xs.length - 1; i >= 0; i--');
  const square = pick('(xs[i] - mx) ** 2', '(xs[i] - mx) * (xs[i] - mx)', 'Math.pow(xs[i] - mx, 2)');
  const product = pick('(xs[i] - mx) * (ys[i] - my)', 'ys[i] * (xs[i] - mx)');
  const isFlat = pick('bottom === 0', 'xs.every((x) => x === xs[0])', 'new Set(xs).size < 2', '!bottom');
  const end = pick(
    'const m = top / bottom;\n  return { m, b: my - m * mx };',
    'return { m: top / bottom, b: my - (top / bottom) * mx };',
    'const m = top / bottom;\n  const b = my - m * mx;\n  return { m: m, b: b };',
  );
  return `export function fit(xs: number[], ys: number[]) {
  ${means}
  let top = 0, bottom = 0;
  for (${loop}) {
    top += ${product};
    bottom += ${square};
  }
  if (${isFlat}) throw new Error('flat');
  ${end}
}\n`;
}

const SHORT = [
  'return xs.map((x) => m * x + b);',
  'const ys = []; for (let i = 0; i < xs.length; i++) { ys.push(m * xs[i] + b); } return ys;',
  'const out = []; for (const x of xs) out.push(m * x + b); return out;',
];

/** Students who each worked alone. */
export const ordinaryClass = (size) =>
  Object.fromEntries(
    Array.from({ length: size }, (_, at) => [
      `s${at}`,
      { 'ex01.ts': `export function predict(xs, m, b) { ${SHORT[at % SHORT.length]} }`, 'ex09.ts': ordinaryFit(at) },
    ]),
  );
