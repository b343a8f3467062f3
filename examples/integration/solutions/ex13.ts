import { readFileSync } from 'node:fs';
import { Matrix, solve } from 'ml-matrix';

const [header, ...rows] = readFileSync('data/rentals.csv', 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(','));

export const columnOf = (name: string): number[] => rows.map((row) => Number(row[header.indexOf(name)]));

export function fitColumns(target: string, predictors: string[]): number[] {
  const design = new Matrix([rows.map(() => 1), ...predictors.map(columnOf)]).transpose();
  return solve(design, Matrix.columnVector(columnOf(target))).to1DArray();
}
