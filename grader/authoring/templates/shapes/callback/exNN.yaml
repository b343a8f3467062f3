title:
  en: A slope
  ja: 傾き

task:
  en: >-
    Return the derivative of `f` at `x` by a central difference, with a step near 1e-5. Call `f` twice at most.
  ja: >-
    中心差分（刻み幅は 1e-5 程度）で、`x` における `f` の微分係数を求めてください。`f` を呼び出せるのは 2 回までです。

function: slope
params: { f: "(x: number) => number", x: number }
returns: number
maxCalls: { f: 2 }
tolerance: { abs: 1e-6, rel: 1e-6 }

cases:
  - args: { f: x => x * x, x: 3 }
    expect: 6

mistakes:
  one-step-wide:
    en: Your two points are **two** steps apart. Divide by that distance.
    ja: 2 点の間隔は刻み幅の **2 倍**です。その間隔で割りましょう。
