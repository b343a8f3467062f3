title:
  en: Sorting by hand
  ja: 自分で並べ替える

task:
  en: >-
    Return a new list of the `values` in rising order. Do not use a built-in sort, and leave `values` as it is.
  ja: >-
    `values` を昇順に並べた新しいリストを返してください。組み込みのソートは使わず、`values` 自体も書き換えないでください。

function: sorted
params: { values: "number[]" }
returns: number[]
forbid: [Array.prototype.sort, Array.prototype.toSorted, Float64Array.prototype.sort]
unchanged: [values]

cases:
  - args: { values: [10, 9, 2] }
    expect: [2, 9, 10]

mistakes:
  falling:
    en: Your list falls. Put the **smallest** value first.
    ja: 降順になっています。**最も小さい**値を先頭にしましょう。
