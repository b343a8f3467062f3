export function squareRoot(a: number): number {
  let x = 1;
  for (let step = 0; step < 60; step++) x = (x + a / x) / 2;
  return x;
}

export function newton(f: (x: number) => number, slope: (x: number) => number, start: number, steps = 50): number {
  let x = start;
  for (let step = 0; step < steps; step++) x -= f(x) / slope(x);
  return x;
}
