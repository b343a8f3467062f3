# yaml-language-server: $schema=../../../docs/spec.schema.json
title: How far did the bicycle go?

task: |
  Write a program that reads a speedometer's log: at least two lines `time speed`, in order of time but not
  evenly spaced. Print the distance by the trapezoidal rule, and then the mean speed, which is the distance
  divided by the time that the log covers. Round both to two decimals, and print them in this form:

  ```
  distance = 8.50
  mean speed = 2.83
  ```

program: true
# Just over half of the last printed digit.
tolerance: { abs: 0.0051, rel: 0 }

cases:
  - stdin: |
      0 0
      2 4
      3 5
    expect: |
      distance = 8.50
      mean speed = 2.83

hints:
  - Each strip has its own width, the time between two lines.

mistakes:
  evenly-spaced: You give every strip the width of the first. The readings are **not** evenly spaced.
  mean-of-readings: You average the readings, but a speed that was held for longer must count for more.
  starts-at-zero: You divide by the last time, but a log need not start at time 0.
