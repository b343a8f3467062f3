# yaml-language-server: $schema=../../../docs/spec.schema.json
title: Power iteration

lesson: |
  Multiply a vector by a matrix again and again, and the direction that the matrix stretches most soon outgrows all
  others. That direction is the dominant eigenvector. Scale the vector back after each step, or it overflows.

task: |
  Return the eigenvector of `matrix` whose eigenvalue is largest in size, with length 1 and either sign, to within
  1e-8. The matrix is symmetric, and that eigenvalue's size is at least 1.2 times that of any other. No item of the
  eigenvector is 0. `./lib/vectors` has `dot`, `norm`, `scale` and `multiply`.

function: dominantEigenvector
params: { matrix: "number[][]" }
returns: number[]
provide: [lib/vectors.ts]
unchanged: [matrix]
measure: (v) => v.map((x) => x * Math.sign(v[0]))
tolerance: { abs: 1e-7, rel: 0 }

cases:
  - args: { matrix: [[34, 12], [12, 41]] }
    expect: [0.6, 0.8]
  - name: a negative eigenvalue
    args: { matrix: [[-34, 12], [12, -41]] }
    expect: [-0.6, 0.8]

hints:
  - Each step shrinks the other directions by a factor of 1.2 at least. How many steps gain eight digits?

mistakes:
  largest-is-one: You scale the vector so that its largest item is 1. Its **length** must be 1.
