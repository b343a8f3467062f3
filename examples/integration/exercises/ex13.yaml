# yaml-language-server: $schema=../../../docs/spec.schema.json
title: A fit to a file

lesson: |
  Real work leans on a library. To predict one column of a table from others, put those others in a matrix, after a
  column of ones for the intercept. Given more rows than columns, `solve` from `ml-matrix` returns the least-squares
  solution.

task: |
  `data/rentals.csv` has a header and 200 made-up days of a bicycle shop. Fit the column named `target` to the columns
  named in `predictors` by least squares. Return the intercept, and then each predictor's coefficient in the order given.

function: fitColumns
params: { target: string, predictors: "string[]" }
returns: number[]
provide: [data/rentals.csv]
packages: [ml-matrix]
tolerance: { abs: 1e-7, rel: 1e-7 }

starter: |
  import { readFileSync } from 'node:fs';
  import { Matrix, solve } from 'ml-matrix';

  const text = readFileSync('data/rentals.csv', 'utf8');

  export function fitColumns(target: string, predictors: string[]): number[] {
    throw new Error('Not written yet');
  }

cases:
  - args: { target: rentals, predictors: [temperature] }
  - args: { target: rentals, predictors: [wind, rain] }

hints:
  - The file ends with a line break, so `trim()` it before you split it into lines.

mistakes:
  intercept-last: Your intercept comes last. Put the column of ones **first**.
