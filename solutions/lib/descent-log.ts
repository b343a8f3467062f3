export interface Run {
  xs: number[];
  ys: number[];
  rate: number;
  steps: number;
}

/** Reads a line `rate steps`, then a line `x y` for each point. */
export function parseRun(text: string): Run {
  const lines = text.trim().split('\n');
  const [[rate, steps], ...points] = lines.map((line) => line.trim().split(/\s+/).map(Number));
  return { xs: points.map(([x]) => x), ys: points.map(([, y]) => y), rate, steps };
}

export const MILESTONES = [1, 3, 100];

/** The updates after which a line is printed, in order. */
export function reportedUpdates(steps: number): number[] {
  return [...MILESTONES.filter((update) => update < steps), steps];
}

export function roundToThousandths(value: number): number {
  return Number(value.toFixed(3));
}
