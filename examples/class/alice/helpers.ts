export const total = (list: number[]) => list.reduce((a, b) => a + b, 0);
export const average = (list: number[]) => total(list) / list.length;

export function normalSystem(rows: number[][], ys: number[]) {
  const matrix = rows[0].map((_, j) => rows[0].map((_, k) => total(rows.map((row) => row[j] * row[k]))));
  const rhs = rows[0].map((_, j) => total(rows.map((row, i) => row[j] * ys[i])));
  return { matrix, rhs };
}

// Gauss-Jordan
export function solve(matrix: number[][], rhs: number[]): number[] {
  const t = matrix.map((row, i) => [...row, rhs[i]]);
  for (let p = 0; p < t.length; p++) {
    t[p] = t[p].map((cell) => cell / t[p][p]);
    for (let r = 0; r < t.length; r++) {
      if (r !== p) t[r] = t[r].map((cell, c) => cell - t[r][p] * t[p][c]);
    }
  }
  return t.map((row) => row[t.length]);
}
