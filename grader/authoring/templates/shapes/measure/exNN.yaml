title:
  en: Two roots
  ja: 2 つの解

task:
  en: >-
    Return both solutions of x² + p·x + q = 0, in any order. They are real and different.
  ja: >-
    x² + p·x + q = 0 の 2 つの解を、好きな順序で返してください。解は異なる 2 つの実数です。

function: roots
params: { p: number, q: number }
returns: number[]
measure: (roots) => roots.toSorted((a, b) => a - b)

cases:
  - args: { p: -3, q: 2 }
    expect: [2, 1]

mistakes:
  sign-of-p:
    en: Both solutions have the wrong sign. They lie on either side of **−p / 2**.
    ja: 解の符号が逆です。2 つの解は **−p / 2** の両側にあります。
