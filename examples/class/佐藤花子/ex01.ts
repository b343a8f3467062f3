// 直線 y = mx + b の予測値を求める
export function predict(xs: number[], m: number, b: number): number[] {
  const kekka: number[] = [];
  for (const x of xs) {
    kekka.push(m * x + b);
  }
  return kekka;
}
