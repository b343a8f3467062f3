const TRIALS = 10_000;

export function chance(limit: number): number {
  let hits = 0;
  for (let trial = 0; trial < TRIALS; trial++) if (Math.random() + Math.random() < limit) hits++;
  return hits / TRIALS;
}
