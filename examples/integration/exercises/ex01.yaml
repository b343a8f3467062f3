# yaml-language-server: $schema=../../../docs/spec.schema.json
title: The trapezoidal rule

lesson: |
  An integral is the area under a curve. When all you have is the curve's height at some points, join
  neighbouring points with straight lines. Each strip is then a trapezoid, and its area is its width times
  the mean of its two sides.

task: |
  `ys` holds at least two heights, measured `h` apart. Return the area under them by the trapezoidal rule.
  Area below the axis counts as negative.

function: trapezoid
params: { ys: "number[]", h: number }
returns: number

cases:
  - name: x² from 0 to 2
    args: { ys: [0, 1, 4], h: 1 }
    expect: 3
  - name: one strip
    args: { ys: [2, 6], h: 0.5 }
    expect: 2

hints:
  - Three heights make two strips. What is the area of the first?

mistakes:
  rectangles: You use only one side of each strip, which makes it a rectangle. Take the **mean** of both sides.
  ends-not-halved: The first and the last height each belong to one strip only, so they count **half**.
  width-forgotten: You add up the strips' mean heights. Multiply them by the width `h` to get an area.
