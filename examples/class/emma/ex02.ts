export function errors(xs: number[], ys: number[], m: number, b: number): number[] {
  const answer: number[] = [];
  for (let i = 0; i < xs.length; i++) {
    answer.push(ys[i] - (m * xs[i] + b));
  }
  return answer;
}
