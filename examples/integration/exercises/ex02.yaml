# yaml-language-server: $schema=../../../docs/spec.schema.json
title: Simpson's rule

lesson: |
  A straight line cuts the corner of a curve. Simpson's rule takes two strips at a time and lays a parabola
  through their three points, which makes it exact for every polynomial up to a cubic.

task: |
  `ys` holds at least three heights, measured `h` apart. Return the area under them by Simpson's rule. Throw
  an error if the strips cannot be paired up.

  ```
  area of two strips = h / 3 · (left + 4 · middle + right)
  ```

function: simpson
params: { ys: "number[]", h: number }
returns: number

cases:
  - name: x³ from 0 to 2
    args: { ys: [0, 1, 8], h: 1 }
    expect: 4
  - name: x² from 0 to 6
    args: { ys: [0, 2.25, 9, 20.25, 36], h: 1.5 }
    expect: 72
  - name: three strips
    args: { ys: [1, 2, 3, 4], h: 1 }
    throws: true

hints:
  - Step through the heights two at a time. Each pair of strips starts where the last one ended.

mistakes:
  weights-swapped: The weights 4 and 2 have changed places. The **middle** of each pair of strips counts 4 times.
  still-trapezoids: This is the trapezoidal rule. Simpson's rule weighs the middle of two strips more heavily.
