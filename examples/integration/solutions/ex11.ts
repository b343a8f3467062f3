const POINTS = 20_000;

export function area(isInside: (x: number, y: number) => boolean): number {
  let hits = 0;
  for (let point = 0; point < POINTS; point++) if (isInside(2 * Math.random() - 1, 2 * Math.random() - 1)) hits++;
  return (4 * hits) / POINTS;
}
