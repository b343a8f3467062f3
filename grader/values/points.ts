/** Without the noise of binary fractions, so that 0.1 + 0.2 points are exactly the 0.3 that can be had. */
export const tidyPoints = (points: number): number => Number(points.toPrecision(12));

export const sumOfPoints = (all: number[]): number => tidyPoints(all.reduce((sum, points) => sum + points, 0));

/** A score for people: two decimals at most. One that is short of `max` is never rounded up to it. */
export function roundScore(score: number, max: number): number {
  const hundredths = (points: number): number => Math.round(points * 100);
  const mostShown = score < max ? Math.max(0, hundredths(max) - 1) : Number.POSITIVE_INFINITY;
  return Math.min(hundredths(score), mostShown) / 100;
}
