// For each exercise of the second example: two sound answers, and a wrong one with its cause, rule or topic.
const SUM = 'const sum = (xs) => xs.reduce((a, b) => a + b, 0);';
const READ_LOG = `const rows = require('fs').readFileSync(0, 'utf8').trim().split('\\n').map((line) => line.trim().split(/\\s+/).map(Number));`;
const printLog = (mean) =>
  `console.log('distance =', d.toFixed(2)); console.log('mean speed =', (${mean}).toFixed(2));`;
const STRIPS =
  'let d = 0; for (let i = 1; i < rows.length; i++) d += (rows[i][0] - rows[i - 1][0]) * (rows[i][1] + rows[i - 1][1]) / 2;';
const ODD = "if (ys.length % 2 === 0) throw new Error('odd strips');";
const SIGNS = "let fa = f(a); if (fa * f(b) > 0) throw new Error('no change of sign');";
const rk4 = (copy, step) => `export function rk4(f, start, h, steps) {
  let y = ${copy};
  const at = (t, k, by) => f(t, y.map((v, i) => v + by * k[i]));
  for (let n = 0, t = 0; n < steps; t = ++n * h) {
    const a = f(t, y), b = at(t + h / 2, a, h / 2), c = at(t + h / 2, b, h / 2), d = at(t + h, c, h);
    ${step}
  }
  return y;
}`;
const IN_PLACE = 'for (const i in y) y[i] += (h / 6) * (a[i] + 2 * (b[i] + c[i]) + d[i]);';
const jordan = (pick) => `export function solveInPlace(m, b) {
  for (let k = 0; k < b.length; k++) {
    const p = ${pick};
    [m[k], m[p], b[k], b[p]] = [m[p], m[k], b[p], b[k]];
    for (let r = 0; r < b.length; r++) {
      if (r === k) continue;
      const factor = m[r][k] / m[k][k];
      m[r] = m[r].map((v, c) => v - factor * m[k][c]);
      b[r] -= factor * b[k];
    }
  }
  for (const k in b) b[k] /= m[k][k];
}`;
const power = (start, rescale) => `import { multiply, norm, scale } from './lib/vectors';
export function dominantEigenvector(m) {
  let v = ${start};
  for (let i = 0; i < 201; i++) { v = multiply(m, v); v = scale(v, 1 / ${rescale}); }
  return v;
}`;
const kMeans = (rounds, order) => `${SUM}
export function kMeans(values, centres) {
  const nearest = (v) => centres.reduce((a, b) => (Math.abs(v - a) < Math.abs(v - b) ? a : b));
  let groups;
  for (let i = 0; i < ${rounds}; i++) {
    groups = centres.map((c) => values.filter((v) => nearest(v) === c));
    centres = groups.map((g) => sum(g) / g.length);
  }
  return new Map(centres.map((c, i) => [c, groups[i].length])${order});
}`;
const area = (point) => `export function area(isInside) {
  let hits = 0;
  for (let i = 0; i < 20000; i++) { const y = ${point}, x = ${point}; if (isInside(x, y)) hits += 4; }
  return hits / 20000;
}`;
const model = (owner) => `${SUM} const outside = {};
export class LinearRegression {
  fit(xs, ys) {
    const n = xs.length, m = (n * sum(xs.map((x, i) => x * ys[i])) - sum(xs) * sum(ys)) / (n * sum(xs.map((x) => x * x)) - sum(xs) ** 2);
    ${owner}.line = (x) => m * x + (sum(ys) - m * sum(xs)) / n;
  }
  predict(x) { if (!${owner}.line) throw new RangeError('not fitted'); return ${owner}.line(x); }
}`;
const fit = (row, solution) => `import fs from 'fs';
import Matrix, { pseudoInverse, QrDecomposition } from 'ml-matrix';
export function fitColumns(target, predictors) {
  const [names, ...rows] = fs.readFileSync('data/rentals.csv', 'utf8').trim().split('\\n').map((line) => line.split(','));
  const cells = (row, wanted) => wanted.map((name) => +row[names.indexOf(name)]);
  const X = new Matrix(rows.map((row) => ${row})), y = new Matrix(rows.map((row) => cells(row, [target])));
  return ${solution}.getColumn(0);
}`;

export const ANSWERS = {
  ex01: {
    sound: [
      `${SUM} export const trapezoid = (ys, h) => h * (sum(ys) - (ys[0] + ys.at(-1)) / 2);`,
      `${SUM} export const trapezoid = (ys, h) => sum(ys.slice(1).map((y, i) => ((y + ys[i]) / 2) * h));`,
    ],
    wrong: [`${SUM} export const trapezoid = (ys, h) => h * sum(ys);`, 'ends-not-halved'],
  },
  ex02: {
    sound: [
      `${SUM} export function simpson(ys, h) { ${ODD} return (h / 3) * (sum(ys.map((y, i) => (i % 2 ? 4 : 2) * y)) - ys[0] - ys.at(-1)); }`,
      `export function simpson(ys, h) { ${ODD} return ys.length < 3 ? 0 : (h * (ys[0] + 4 * ys[1] + ys[2])) / 3 + simpson(ys.slice(2), h); }`,
    ],
    wrong: [
      `${SUM} export const simpson = (ys, h) => (h / 3) * (sum(ys.map((y, i) => (i % 2 ? 4 : 2) * y)) - ys[0] - ys.at(-1));`,
      'did-not-throw',
    ],
  },
  ex03: {
    sound: [
      READ_LOG + STRIPS + printLog('d / (rows.at(-1)[0] - rows[0][0])'),
      `${READ_LOG}${STRIPS} console.log(\`Distance=\${d}\\nMean speed=\${d / (rows.at(-1)[0] - rows[0][0])}\`);`,
    ],
    wrong: [READ_LOG + STRIPS + printLog('d / rows.at(-1)[0]'), 'starts-at-zero'],
  },
  ex04: {
    sound: [
      `export function bisect(f, a, b) { ${SIGNS} for (let i = 0; i < 45; i++) { const m = (a + b) / 2; if (fa * f(m) <= 0) b = m; else a = m; } return a; }`,
      `export function bisect(f, a, b) { ${SIGNS} const go = (a, b, m = (a + b) / 2) => b - a < 1e-9 ? m : Math.sign(f(m)) === Math.sign(fa) ? go(m, b) : go(a, m); return go(a, b); }`,
    ],
    wrong: [
      `export function bisect(f, a, b) { ${SIGNS} while (b - a > 1e-9) { const m = (a + b) / 2; if (f(a) * f(m) <= 0) b = m; else a = m; } return a; }`,
      'maxCalls',
    ],
  },
  ex05a: {
    sound: [
      'export function squareRoot(a) { let x = a + 1; while (Math.abs(x * x - a) > 1e-12 * a) x = (x + a / x) / 2; return x; }',
      'export function squareRoot(a) { let x = 0; for (let step = 2 ** 21; step > 1e-20; step /= 2) if ((x + step) * (x + step) <= a) x += step; return x; }',
    ],
    wrong: ['const { sqrt: root } = Math; export const squareRoot = (a) => root(a);', 'forbid'],
  },
  ex05b: {
    sound: [
      'export const newton = (f, slope, x, steps = 50) => (steps ? newton(f, slope, x - f(x) / slope(x), steps - 1) : x);',
      'export function newton(f, slope, x, steps) { for (let i = 0; i < (steps ?? 50); i++) { const d = f(x) / slope(x); x -= d; if (Math.abs(d) < 1e-9) break; } return x; }',
    ],
    wrong: ['export const newton = (f, slope, x) => x - f(x) / slope(x);', 'one-step'],
  },
  ex06: {
    sound: [
      'export function integrate(f, a, b) { const h = (b - a) / 800; let s = f(a) + f(b); for (let i = 1; i < 800; i++) s += (i % 2 ? 4 : 2) * f(a + i * h); return (s * h) / 3; }',
      `export function integrate(f, a, b) {
        let row = [((b - a) * (f(a) + f(b))) / 2];
        for (let n = 1; n < 256; n *= 2) {
          let s = 0;
          for (let i = 0.5; i < n; i++) s += f(a + (i * (b - a)) / n);
          const next = [(row[0] + (s * (b - a)) / n) / 2];
          for (const [k, old] of row.entries()) next.push(next[k] + (next[k] - old) / (4 ** (k + 1) - 1));
          row = next;
        }
        return row.at(-1);
      }`,
    ],
    wrong: [
      'export function integrate(f, a, b) { let s = 0; for (let i = 0.5; i < 1e5; i++) s += f(a + (i * (b - a)) / 1e5); return (s * (b - a)) / 1e5; }',
      'maxCalls',
    ],
  },
  ex07: {
    sound: [
      rk4('[...start]', IN_PLACE),
      rk4('Float64Array.from(start)', 'y = y.map((v, i) => v + (h * (a[i] + d[i])) / 6 + (h * (b[i] + c[i])) / 3);'),
    ],
    wrong: [rk4('start', IN_PLACE), 'unchanged'],
  },
  ex08: {
    sound: [
      jordan('m.reduce((best, row, r) => (r > k && Math.abs(row[k]) > Math.abs(m[best][k]) ? r : best), k)'),
      `export function solveInPlace(m, b) {
        const dot = (u, v) => u.reduce((s, x, i) => s + x * v[i], 0);
        const x = b.map(() => 0);
        for (let sweep = 0; sweep < 3000; sweep++)
          for (const [r, row] of m.entries()) { const gap = (b[r] - dot(row, x)) / dot(row, row); row.forEach((v, c) => (x[c] += gap * v)); }
        b.splice(0, b.length, ...x);
      }`,
    ],
    wrong: [jordan('m.findIndex((row, r) => r >= k && row[k] !== 0)'), 'a tiny pivot'],
  },
  ex09: {
    sound: [power('m.map((_, i) => (i ? 0 : -1))', 'norm(v)'), power('m.map(Math.random)', 'Math.hypot(...v)')],
    wrong: [power('m.map(Math.random)', 'Math.max(...v.map(Math.abs))'), 'largest-is-one'],
  },
  ex10: { sound: [kMeans(50, ''), kMeans(20, '.sort(([a], [b]) => b - a)')], wrong: [kMeans(1, ''), 'one-round'] },
  ex11: {
    sound: [area('1 - 2 * Math.random()'), area('Math.random() * (Math.random() < 0.5 ? -1 : 1)')],
    wrong: [area('Math.random()'), 'one-corner'],
  },
  ex12: {
    sound: [
      model('this'),
      `${SUM} export class LinearRegression {
        #points?: number[][];
        fit(xs: number[], ys: number[]) { this.#points = xs.map((x, i) => [x, ys[i]]); return this; }
        predict(at: number) {
          if (!this.#points) throw 'fit it first';
          const pairs = this.#points.flatMap(([x, y]) => this.#points.map(([u, v]) => [(x - u) * (y * (at - u) - v * (at - x)), (x - u) ** 2]));
          return sum(pairs.map(([top]) => top)) / sum(pairs.map(([, weight]) => weight));
        }
      }`,
    ],
    wrong: [model('outside'), 'shared-line'],
  },
  ex13: {
    sound: [
      fit('[1, ...cells(row, predictors)]', 'new QrDecomposition(X).solve(y)'),
      fit('[1, ...cells(row, predictors)]', 'pseudoInverse(X).mmul(y)'),
    ],
    wrong: [fit('[...cells(row, predictors), 1]', 'pseudoInverse(X).mmul(y)'), 'intercept-last'],
  },
};
