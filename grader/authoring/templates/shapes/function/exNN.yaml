title:
  en: The mean
  ja: 平均

task:
  en: Return the mean of `values`. The list is never empty.
  ja: "`values` の平均を返してください。リストが空になることはありません。"

function: mean
params: { values: "number[]" }
returns: number
tolerance: { abs: 1e-9, rel: 1e-9 }

cases:
  - args: { values: [1, 2, 6] }
    expect: 3
  - args: { values: [-1.5, 4] }
    expect: 1.25

hints:
  - en: Add the values up first. How many were there?
    ja: まず値をすべて足しましょう。値はいくつありましたか。

mistakes:
  sum-not-mean:
    en: You return the **sum**. Divide it by the number of values.
    ja: "**合計**を返しています。値の個数で割りましょう。"
  skips-the-first:
    en: The first value is left out of your sum. Indexes start at 0.
    ja: 最初の値が合計に入っていません。添字は 0 から始まります。
