# yaml-language-server: $schema=../../../docs/spec.schema.json
title: Bisection

lesson: |
  If a continuous function is negative at one end of an interval and positive at the other, it is zero somewhere
  between. Look at the middle: one of the two halves still has ends of opposite sign. Each such step halves the
  interval, so ten steps gain three digits.

task: |
  If `f(a)` and `f(b)` are both positive or both negative, throw an error whose message contains `sign`.
  Otherwise `f` has exactly one root between `a` and `b`, which may be at an end: return it to within 1e-9.
  `a` is less than `b`. `f` is slow, so call it 60 times at most.

function: bisect
params: { f: "(x: number) => number", a: number, b: number }
returns: number
maxCalls: { f: 60 }
tolerance: { abs: 2e-8, rel: 0 }

cases:
  - name: the square root of 2
    args: { f: x => x * x - 2, a: 0, b: 2 }
    expect: 1.41421356237
  - name: a falling function
    args: { f: x => Math.cos(x) - x, a: 0, b: 1 }
  - name: a root at an end
    args: { f: x => x - 1, a: 1, b: 3 }
    expect: 1
  - name: no change of sign
    args: { f: x => x * x + 1, a: -1, b: 1 }
    throws: sign

hints:
  - Keep `f(a)` in a variable, so that each step needs only one new call.
  - Two numbers have opposite signs when their product is negative.

mistakes:
  rising-only: You assume that `f` rises. Compare the sign of `f` at the middle with its sign **at an end**, not with 0.
