export function mse(xs: number[], ys: number[], m: number, b: number): number {
  let goukei = 0;
  for (let i = 0; i < xs.length; i++) {
    const gosa = ys[i] - (m * xs[i] + b);
    // 打ち消し合わないように二乗する
    goukei += gosa * gosa;
  }
  return goukei / xs.length;
}
