# yaml-language-server: $schema=../../../docs/spec.schema.json
title: Quadrature on a budget

lesson: |
  With the function itself in hand, you choose where to measure it. Halving the width of the strips makes the
  trapezoidal rule's error 4 times smaller, and Simpson's 16 times. For many digits, the order of a method matters far
  more than the speed of the computer.

task: |
  Return the integral of `f` from `a` to `b`, to within 1e-8. `f` is smooth, and the interval is at most 3 long.
  Call `f` 1,100 times at most.

function: integrate
params: { f: "(x: number) => number", a: number, b: number }
returns: number
maxCalls: { f: 1100 }
tolerance: { abs: 2e-8, rel: 0 }
buildsOn: [ex02]

cases:
  - args: { f: x => x * x, a: 0, b: 3 }
    expect: 9
  - args: { f: Math.sin, a: 0, b: 3 }

hints:
  - A thousand trapezoids are not enough. You can import your `simpson` from `./ex02`.

mistakes:
  starts-at-zero: You measure `f` from 0 onwards. The first point is `a`.
