# yaml-language-server: $schema=../../../docs/spec.schema.json
title: A square root of your own
file: ex05

lesson: |
  If `x` is too large to be the square root of `a`, then `a / x` is too small, and their mean is a better guess than
  either. Once the guess is near, each such step doubles the number of correct digits.

task: |
  Return the square root of `a`, which lies between 1e-12 and 1e12. Use only `+ - * /`, comparisons and `Math.abs`.

function: squareRoot
params: { a: number }
returns: number
forbid: [Math.sqrt, Math.pow, Math.exp, Math.hypot]
tolerance: { abs: 0, rel: 1e-9 }

cases:
  - { args: { a: 9 }, expect: 3 }
  - { args: { a: 0.25 }, expect: 0.5 }
  - { name: a tiny number, args: { a: 4e-12 }, expect: 2e-6 }

hints:
  - Start from any positive guess, and repeat until it hardly changes **compared with its own size**.

mistakes:
  half: You return half of `a`. That may be a first guess, but it must then be improved again and again.
