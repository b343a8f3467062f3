# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: The coefficient of determination
  ja: 決定係数

lesson:
  en: |
    Is S = 0.2 good? That depends on how much y varies in the first place. Without x, the best guess for
    everyone is the mean $\bar y$, which leaves the squared errors $\sum (y - \bar y)^2 = 10$.

    The line leaves only 0.2 of that 10 unexplained, so it explains 98%. This share is the **coefficient of
    determination**, R² = 0.98. It is 1 when the line passes through every point, and 0 when the line does
    no better than the mean.

    A high R² shows that x and y move together. It does not show that x causes y.
  ja: |
    S = 0.2 はよい値でしょうか。それは、もともと y がどれだけばらついているかによります。x を使わないなら、全員を平均 $\bar y$ で予測するのが最善で、誤差の二乗の合計は $\sum (y - \bar y)^2 = 10$ です。

    直線を使うと、この 10 のうち説明できずに残るのは 0.2 だけで、98% を説明できたことになります。この割合が**決定係数**で、R² = 0.98 です。直線がすべての点を通れば 1、平均で予測するのと変わらなければ 0 になります。

    決定係数が高いことは、x と y が連動していることを示します。x が y の原因だと示すわけではありません。

task:
  en: |
    Return R², a number from 0 to 1, for the least-squares line of the points. S is that line's sum of
    squared residuals (ex11), and $\bar y$ is the mean of `ys`.

    $$R^2 = 1 - \frac{S}{\sum (y - \bar y)^2}$$
  ja: |
    最小二乗法で求めた直線の決定係数 R²（0 以上 1 以下の数）を返してください。S はその直線の回帰残差の二乗の合計（ex11）、$\bar y$ は `ys` の平均です。

    $$R^2 = 1 - \frac{S}{\sum (y - \bar y)^2}$$

function: rSquared
params: { xs: "number[]", ys: "number[]" }
returns: number
tolerance: { abs: 1e-8, rel: 1e-8 }
plot: { x: xs, y: ys }

cases:
  - name:
      en: the four students
      ja: 4 人の学生
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7] }
    expect: 0.98
  - name:
      en: a falling trend
      ja: 右下がりのデータ
    args: { xs: [1, 2, 3], ys: [5, 1, 2] }
    expect: 0.5192307692307693
  - name:
      en: points on one line
      ja: 一直線上の点
    args: { xs: [0, 1, 2], ys: [1, 3, 5] }
    expect: 1
  - name:
      en: no trend
      ja: 傾きが 0
    args: { xs: [-1, 0, 1], ys: [2, 5, 2] }
    expect: 0

buildsOn: [ex11]

hints:
  - en: "You need two sums of squares: one around the line, and one around the mean of y."
    ja: 二乗の合計が 2 つ必要です。直線からのずれと、y の平均からのずれです。
  - en: The first is `sse` from your `residualReport`, which you can import from `./ex11`.
    ja: 1 つ目は `residualReport` の `sse` です。`./ex11` から import して使えます。
  - en: >-
      For the second, find ȳ and add up each y's squared distance from it. The first divided by the second is
      the share that the line does **not** explain.
    ja: 2 つ目は、ȳ を求めてから、それぞれの y との差の二乗を足します。1 つ目を 2 つ目で割ると、直線で説明**できない**割合になります。

mistakes:
  correlation:
    en: >-
      You return the correlation coefficient r, or its size. For a least-squares line, R² is the **square** of
      r.
    ja: 相関係数 r（またはその絶対値）を返しています。最小二乗法の直線では、決定係数は r の**二乗**です。
  squared-again:
    en: "You square the result once more. The ² is part of the name: the formula already gives R²."
    ja: 結果をさらに二乗しています。² は名前の一部で、式の値がそのまま R² です。
  unexplained-share:
    en: "You return the share that the line does **not** explain. R² is the rest: what remains of 1."
    ja: 直線で説明**できない**割合を返しています。決定係数は、それを 1 から引いた残りです。
  ratio-inverted:
    en: Your fraction is upside down. S is the part and Σ(y − ȳ)² is the whole, so S goes on top.
    ja: 分数の分子と分母が逆です。S が部分、Σ(y − ȳ)² が全体なので、S が分子です。
  misplaced-brackets:
    en: "You take S from 1 and then divide. Divide first: it is the whole fraction that is taken from 1."
    ja: 1 から S を引いたあとで割っています。先に割り算をして、分数全体を 1 から引きましょう。
  mean-and-sum:
    en: One side of your fraction is a mean and the other a sum. Use two sums, or two means, so that n cancels.
    ja: 分数の一方が平均、もう一方が合計になっています。両方とも合計か、両方とも平均にそろえましょう。
  total-not-centred:
    en: >-
      You divide by Σy², which measures y from 0. The variation to be explained is measured from the **mean**
      ȳ.
    ja: Σy² で割っていますが、これは 0 からのずれです。説明したいばらつきは、**平均** ȳ からのずれで測ります。
  total-of-x:
    en: You divide by the variation of x. R² is the share of the variation of **y** that the line explains.
    ja: x のばらつきで割っています。決定係数は、**y** のばらつきのうち直線で説明できる割合です。
  not-squared:
    en: >-
      Your answer is always 1, as if the line missed no point. Print your S: it comes out as 0 when the
      residuals are added without squaring, or when they do not compare the actual y with the fitted one.
    ja: 答えがいつも 1 で、直線がすべての点を通ることになっています。S を表示してみましょう。残差を二乗せずに足したり、実測値と回帰値の差を取っていなかったりすると、S は 0 になります。
  absolute:
    en: You add absolute distances. Both parts of R² are sums of **squares**.
    ja: ずれの絶対値を足しています。決定係数の分子と分母は、どちらも**二乗**の合計です。
  adjusted:
    en: >-
      You return the adjusted R², which divides the two sums by n − 2 and n − 1. The task asks for the plain
      R².
    ja: 2 つの合計を n − 2 と n − 1 で割った、自由度調整済み決定係数を返しています。ここで求めるのは、調整しない決定係数です。
  percent:
    en: You return a percentage. R² is a share from 0 to 1, so 98% is 0.98.
    ja: 百分率で返しています。決定係数は 0 から 1 の割合なので、98% なら 0.98 です。
  intercept-sign:
    en: >-
      The intercept enters with a wrong sign. Either its formula is wrong (the line passes through (x̄, ȳ), so
      ȳ = m·x̄ + b), or the brackets in the residual y − (m·x + b) are missing.
    ja: 切片の符号が違う計算になっています。切片の式が違う（直線は点 (x̄, ȳ) を通るので ȳ = m·x̄ + b です）か、残差 y − (m·x + b) のかっこが抜けています。
  m-b-swapped:
    en: >-
      The slope and the intercept have changed places. `m` is the slope, which multiplies x, and `b` is the
      intercept.
    ja: 傾きと切片が入れ替わっています。x に掛かる傾きが `m`、切片が `b` です。
  caret:
    en: >-
      In TypeScript `^` is not a power: it is a bit operation (XOR), so `3 ^ 2` is 1. The power operator is
      `**`.
    ja: TypeScript の `^` は累乗ではなくビット演算（XOR）で、`3 ^ 2` は 1 になります。累乗の演算子は `**` です。
  reduce-no-start:
    en: >-
      A total starts from an array's first item as it stands, not squared or multiplied like the rest.
      `reduce` does this when it has no initial value: give it 0 as its second argument.
    ja: 合計の最初の項だけ、二乗や掛け算をしないまま配列の先頭の値が使われています。`reduce` に初期値を渡さないとこうなります。第 2 引数に 0 を渡しましょう。
  example-line:
    en: >-
      You always use the example's line, y = 1.4x + 1.5. Other points have another line, so fit it from `xs`
      and `ys`.
    ja: いつも例の直線 y = 1.4x + 1.5 を使っています。点が変われば直線も変わるので、`xs` と `ys` から求めましょう。
  total-not-squared:
    en: >-
      You divide by 0, or nearly. The distances from ȳ cancel when they are added as they are, so **square**
      each one first.
    ja: ほぼ 0 の数で割っています。ȳ からの偏差はそのまま足すと打ち消し合うので、1 つずつ**二乗**してから足しましょう。
