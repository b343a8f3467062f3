export function sum(values: number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

/** Σ left·right, pair by pair. */
export function dot(left: number[], right: number[]): number {
  let total = 0;
  for (let i = 0; i < left.length; i++) total += left[i] * right[i];
  return total;
}

export function sumOfSquares(values: number[]): number {
  return dot(values, values);
}

/** Each value minus the mean. */
export function deviations(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}
