# yaml-language-server: $schema=../../../docs/spec.schema.json
title: Newton's method
file: ex05

lesson: |
  The step that found a square root works for other smooth functions too, from a guess that is near enough. Replace the
  curve by its tangent at the guess, and take the point where that line is zero as the next guess.

task: |
  Return a root of `f` by Newton's method from `start`, to within 1e-9. `slope` is the derivative of `f`. Make at
  most `steps` steps, or 50 if it is left out, and return the guess that you have by then.

function: newton
params: { f: "(x: number) => number", slope: "(x: number) => number", start: number, steps?: number }
returns: number
maxCalls: { f: 150, slope: 150 }
tolerance: { abs: 2e-8, rel: 0 }

cases:
  - args: { f: x => x * x - 2, slope: x => 2 * x, start: 1 }
    expect: 1.41421356237
  - name: one step
    args: { f: x => x * x - 2, slope: x => 2 * x, start: 1, steps: 1 }
    expect: 1.5

hints:
  - The tangent at `x` has the height `f(x)` there, and falls by `slope(x)` for each unit to the left.

mistakes:
  one-step: You make only one step. Repeat it from each new guess.
  steps-ignored: You go on past the number of `steps` that was asked for.
