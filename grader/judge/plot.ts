import type { PlotSpec } from '../course/plot-spec.ts';
import { valueAt } from '../values/paths.ts';
import { isFields, type Value } from '../values/value.ts';
import type { Plot } from './verdict.ts';

type Point = Plot['points'][number];
type Role = Plot['lines'][number]['role'];

const MAX_POINTS = 60;
const CURVE_SEGMENTS = 24;

const isNumber = (value: unknown): value is number => typeof value === 'number';

function numbersAt(scope: Value, paths: string | string[] | undefined): number[] | undefined {
  const at = (path: string): Value | undefined => valueAt(scope, path.split('.'));
  const list = Array.isArray(paths) ? paths.map(at) : paths && at(paths);
  return Array.isArray(list) && list.length > 0 && list.every(isNumber) ? list : undefined;
}

function zip(xs: number[], ys: number[] | undefined): Point[] {
  if (ys?.length !== xs.length) return [];
  const stride = Math.ceil(xs.length / MAX_POINTS);
  return xs.flatMap((x, index): Point[] => (index % stride === 0 ? [[x, ys[index] as number]] : []));
}

function lineIn(scope: Value, spec: PlotSpec, xs: number[]): Point[] {
  const coefficients = numbersAt(scope, spec.curve);
  if (!coefficients) return zip(xs, numbersAt(scope, spec.through)).sort(([a], [b]) => a - b);
  const [least, most] = [xs.reduce((a, b) => Math.min(a, b)), xs.reduce((a, b) => Math.max(a, b))];
  const [from, to] = least === most ? [least - 1, most + 1] : [least, most];
  const segments = coefficients.length <= 2 ? 1 : CURVE_SEGMENTS;
  return Array.from({ length: segments + 1 }, (_, index): Point => {
    const x = from + ((to - from) * index) / segments;
    return [x, coefficients.reduce((y, coefficient) => y * x + coefficient, 0)];
  }).filter(([, y]) => Number.isFinite(y));
}

/** The picture that a spec asks for, with a line for each result that has the numbers to draw one. */
export function plotOf(
  spec: PlotSpec | undefined,
  input: Value,
  results: Partial<Record<Role, Value>>,
): Plot | undefined {
  const xs = spec && numbersAt(input, spec.x);
  if (!spec || !xs || !isFields(input)) return undefined;
  const usesResult = [spec.curve ?? spec.through ?? []].flat().some((path) => /^result\b/.test(path));
  const drawn = usesResult ? (Object.entries(results) as [Role, Value][]) : [['given', null] as const];
  const lines = drawn
    .map(([role, result]) => ({ role, points: lineIn({ ...input, result }, spec, xs) }))
    .filter(({ points }) => points.length > 0);
  const points = zip(xs, numbersAt(input, spec.y));
  const isWorthDrawing = points.length > 0 || lines.some((line) => line.points.length > 1);
  return isWorthDrawing ? { points, lines } : undefined;
}
