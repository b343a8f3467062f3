import { readFileSync } from 'node:fs';
import { columnOf } from './lib/exNN-csv';

export function shareAbove(limit: number): number {
  const heights = columnOf(readFileSync('data/exNN.csv', 'utf8'), 'height');
  return heights.filter((height) => height > limit).length / heights.length;
}
