export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

/** Σ left·right, pair by pair. */
export function dot(left: number[], right: number[]): number {
  return sum(left.map((value, i) => value * right[i]));
}

export function sumOfSquares(values: number[]): number {
  return dot(values, values);
}

/** Each value minus the mean. */
export function deviations(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}
