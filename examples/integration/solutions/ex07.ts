type Rates = (t: number, y: number[]) => number[];

const moved = (y: number[], rates: number[], h: number): number[] => y.map((value, i) => value + rates[i] * h);

export function rk4(f: Rates, start: number[], h: number, steps: number): number[] {
  let y = start;
  for (let step = 0; step < steps; step++) {
    const t = step * h;
    const k1 = f(t, y);
    const k2 = f(t + h / 2, moved(y, k1, h / 2));
    const k3 = f(t + h / 2, moved(y, k2, h / 2));
    const k4 = f(t + h, moved(y, k3, h));
    y = y.map((value, i) => value + ((k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]) * h) / 6);
  }
  return y;
}
