import { multiply, norm, scale } from './lib/vectors';

export function dominantEigenvector(matrix: number[][]): number[] {
  // A start at right angles to the answer would not find it. Uneven, irrational items make that unlikely.
  let v = matrix.map((_, i) => 1 / (i + Math.PI));
  for (let step = 0; step < 300; step++) {
    const stretched = multiply(matrix, v);
    v = scale(stretched, 1 / norm(stretched));
  }
  return v;
}
