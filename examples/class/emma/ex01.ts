export function predict(xs: number[], m: number, b: number): number[] {
  const answer: number[] = [];
  for (const x of xs) {
    answer.push(m * x + b);
  }
  return answer;
}
