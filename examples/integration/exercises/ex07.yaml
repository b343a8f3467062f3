# yaml-language-server: $schema=../../../docs/spec.schema.json
title: Runge–Kutta

lesson: |
  To follow `y' = f(t, y)` for a time `h`, Euler's method trusts the slope at the start. The classical Runge–Kutta
  method samples four slopes, each from the one before, and weights them as Simpson's rule does:

  ```
  k1 = f(t,       y)
  k2 = f(t + h/2, y + k1·h/2)
  k3 = f(t + h/2, y + k2·h/2)
  k4 = f(t + h,   y + k3·h)
  next y = y + (k1 + 2·k2 + 2·k3 + k4)·h/6
  ```

task: |
  The state is `start` at time 0, and `f(t, y)` gives its rates of change. Return the state after `steps` steps of
  length `h` by the classical Runge–Kutta method. Call `f` four times a step, and leave `start` as it is.

function: rk4
params: { f: "(t: number, y: number[]) => number[]", start: "number[]", h: number, steps: number }
returns: number[]
unchanged: [start]

cases:
  - name: growth
    args: { f: "(t, [y]) => [y]", start: [1], h: 1, steps: 1 }
    maxCalls: { f: 4 }
    expect: [2.70833333333]
  - name: a spring
    args: { f: "(t, [x, v]) => [v, -x]", start: [1, 0], h: 0.5, steps: 2 }
    maxCalls: { f: 8 }

hints:
  - Write a helper that gives `y + k·h` as a **new** list.

mistakes:
  euler: You use only the slope at the start of each step, which is Euler's method.
  time-stands-still: You always pass the time 0 to `f`. It moves on by `h` in each step, and by half of that for `k2` and `k3`.
