import { nice } from 'd3-array';
import type { Language } from '../base/language.ts';
import type { Plot } from '../judge/verdict.ts';
import { feedbackMessages } from './wording/feedback.ts';

type Role = Plot['lines'][number]['role'] | 'data';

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

/** As a share of the frame's height. */
const TOO_CLOSE = 0.01;
const STEEPEST = 20;

/** Each thing that is drawn, with its words. They say so where the student's line cannot be seen. */
export function legendOf(plot: Plot, language: Language): { role: Role; text: string; isDrawn: boolean }[] {
  const m = feedbackMessages[language];
  const { y } = frameOf(plot);
  const heightsOf = (role: Role): number[] =>
    plot.lines.find((line) => line.role === role)?.points.map(([, height]) => shareOf(height, y)) ?? [];
  const [yours, right] = [heightsOf('yours'), heightsOf('right')];
  // A line that passes through the frame almost upright leaves no trace either.
  const isOff =
    yours.every((height) => height > 1) ||
    yours.every((height) => height < 0) ||
    yours.every((height) => Math.abs(height) > STEEPEST);
  const isHidden =
    yours.length === right.length &&
    yours.every((height, index) => Math.abs(height - (right[index] as number)) < TOO_CLOSE);
  const roles: Role[] = [...(plot.points.length > 0 ? ['data' as const] : []), ...plot.lines.map(({ role }) => role)];
  return roles.map((role) => {
    if (role === 'yours' && isOff) return { role, text: m.offTheChart, isDrawn: false };
    return { role, text: role === 'yours' && isHidden ? m.onTheRightLine : m.legend[role], isDrawn: true };
  });
}
