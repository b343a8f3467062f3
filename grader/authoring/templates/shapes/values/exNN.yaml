title:
  en: Counting
  ja: 度数を数える

task:
  en: >-
    Return a map from each of the `values` to how often it occurs.
  ja: >-
    `values` のそれぞれの値から、その出現回数への Map を返してください。

function: counts
params: { values: "number[]" }
returns: Map<number, number>

cases:
  - args: { values: [3, 1, 3] }
    expect: { 1: 1, 3: 2 }

mistakes:
  always-one:
    en: Every count is 1. Add to the count that is there already.
    ja: どの回数も 1 になっています。すでにある回数に 1 を足しましょう。
