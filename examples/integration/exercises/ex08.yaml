# yaml-language-server: $schema=../../../docs/spec.schema.json
title: Elimination in place

lesson: |
  Subtracting a multiple of one equation from another keeps the solution, so unknowns can be removed one at a time.
  Dividing by a pivot that is zero, or tiny, ruins this: first swap in the row whose entry in that column has the
  largest absolute value. Large systems are solved in the memory that they already take up.

task: |
  `solveInPlace(matrix, b)` solves `matrix · x = b`, which has exactly one solution. It returns nothing: afterwards
  `b` itself holds `x`. It may overwrite `matrix`.

exports: [solveInPlace]
params: { matrix: "number[][]", b: "number[]" }
returns: number[]
run: |
  solveInPlace(matrix, b);
  return b;

starter: |
  export function solveInPlace(matrix: number[][], b: number[]): void {
    throw new Error('Not written yet');
  }

cases:
  - args: { matrix: [[2, 1], [1, 3]], b: [4, 7] }
    expect: [1, 2]
  - name: a zero pivot
    args: { matrix: [[0, 1], [2, 0]], b: [5, 6] }
    expect: [3, 5]

hints:
  - "`b = x` only points your own variable at another list. `b[i] = x[i]` changes the caller's."

mistakes:
  not-in-place: "`b` is as it was before the call. Write the solution into it, item by item."
