import { nice } from 'd3-array';
import type { Plot } from '../judge/verdict.ts';

export type Range = [low: number, high: number];

/** How far beyond the data, in heights of the data, the frame stretches to show a student's line. */
const MAX_STRETCH = 2;

function rangeOf(values: number[]): Range {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const pad = Math.max(1, Math.abs(low) * 1e-9);
  return high - low > Math.abs(low) * 1e-12 ? [low, high] : [low - pad, high + pad];
}

/** The axes of a plot, ending on round numbers. A wild line runs off the edge and does not flatten the data. */
export function frameOf({ points, lines }: Plot): { x: Range; y: Range } {
  const everything = [...points, ...lines.flatMap((line) => line.points)];
  const trusted = [...points, ...lines.flatMap((line) => (line.role === 'yours' ? [] : line.points))];
  const [low, high] = rangeOf((trusted.length > 0 ? trusted : everything).map(([, y]) => y));
  const [lowest, highest] = rangeOf(everything.map(([, y]) => y));
  const reach = MAX_STRETCH * (high - low);
  return {
    x: nice(...rangeOf(everything.map(([x]) => x)), 10),
    y: nice(Math.min(low, Math.max(lowest, low - reach)), Math.max(high, Math.min(highest, high + reach)), 10),
  };
}

/** Where a value lies in a range: 0 at its low end and 1 at its high end. */
export const shareOf = (value: number, [low, high]: Range): number => (value - low) / (high - low);
