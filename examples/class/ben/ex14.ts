export function multipleRegression(rows: number[][], ys: number[]): number[] {
  const n = rows[0].length + 1;
  const a: number[][] = [];
  for (let j = 0; j < n; j++) a.push(new Array(n + 1).fill(0));
  for (let i = 0; i < rows.length; i++) {
    const z = [1, ...rows[i], ys[i]];
    for (let j = 0; j < n; j++) {
      for (let k = 0; k <= n; k++) a[j][k] += z[j] * z[k];
    }
  }
  for (let p = 0; p < n; p++) {
    for (let j = p + 1; j < n; j++) {
      const f = a[j][p] / a[p][p];
      for (let k = p; k <= n; k++) a[j][k] -= f * a[p][k];
    }
  }
  const c: number[] = new Array(n).fill(0);
  for (let j = n - 1; j >= 0; j--) {
    let rest = a[j][n];
    for (let k = j + 1; k < n; k++) rest -= a[j][k] * c[k];
    c[j] = rest / a[j][j];
  }
  return c;
}
