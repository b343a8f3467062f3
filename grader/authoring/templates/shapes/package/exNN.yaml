title:
  en: A linear system
  ja: 連立一次方程式

task:
  en: >-
    Return the `x` for which `matrix · x = b`. There is exactly one. Use `solve` from `ml-matrix`.
  ja: >-
    `matrix · x = b` を満たす `x` を返してください。解は 1 つに決まります。`ml-matrix` の `solve` を使いましょう。

function: solveSystem
params: { matrix: "number[][]", b: "number[]" }
returns: number[]
packages: [ml-matrix]

cases:
  - args: { matrix: [[2, 1], [0, 3]], b: [4, 6] }
    expect: [1, 2]

mistakes:
  transposed:
    en: You take the rows for columns. Each inner list is one **equation**.
    ja: 行と列が逆です。内側のリスト 1 つが、**方程式** 1 本に当たります。
