export function solveInPlace(matrix: number[][], b: number[]): void {
  const n = b.length;
  for (let k = 0; k < n; k++) {
    let pivot = k;
    for (let row = k + 1; row < n; row++) if (Math.abs(matrix[row][k]) > Math.abs(matrix[pivot][k])) pivot = row;
    [matrix[k], matrix[pivot]] = [matrix[pivot], matrix[k]];
    [b[k], b[pivot]] = [b[pivot], b[k]];

    for (let row = k + 1; row < n; row++) {
      const factor = matrix[row][k] / matrix[k][k];
      for (let column = k; column < n; column++) matrix[row][column] -= factor * matrix[k][column];
      b[row] -= factor * b[k];
    }
  }
  for (let k = n - 1; k >= 0; k--) {
    for (let column = k + 1; column < n; column++) b[k] -= matrix[k][column] * b[column];
    b[k] /= matrix[k][k];
  }
}
