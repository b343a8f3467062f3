# yaml-language-server: $schema=../../../docs/spec.schema.json
title: An area by chance

lesson: |
  Scatter points evenly over a square, and the share that lands in a shape tends to the shape's share of the area. The
  error falls only with the square root of the number of points, but the shape can be as awkward as you like.

task: |
  `isInside(x, y)` tells whether a point is in a shape, which lies in the square from −1 to 1 on both axes. Estimate
  the shape's area from 20,000 random points.

function: area
params: { isInside: "(x: number, y: number) => boolean" }
returns: number
maxCalls: { isInside: 20000 }
# About eight times the usual gap between two estimates.
tolerance: { abs: 0.16, rel: 0 }

cases:
  - name: a disc
    args: { isInside: "(x, y) => x * x + y * y < 1" }
    expect: 3.14159
  - name: the left half
    args: { isInside: "(x, y) => x < 0" }
    expect: 2

hints:
  - "`Math.random()` lies between 0 and 1. Stretch it and shift it."

mistakes:
  share-not-area: You return the share of the points that are inside. Multiply it by the square's area.
  one-corner: Your points cover only the corner from 0 to 1. They must cover the whole square.
