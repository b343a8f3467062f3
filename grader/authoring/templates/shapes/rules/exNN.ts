export function sorted(values: number[]): number[] {
  const result: number[] = [];
  for (const value of values) result.splice(result.filter((other) => other < value).length, 0, value);
  return result;
}
