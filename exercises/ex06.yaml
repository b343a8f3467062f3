# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: One step downhill
  ja: 坂を 1 歩下る

lesson:
  en: |
    The gradient points uphill, so a small step the opposite way lowers the MSE. The **learning rate** sets
    the size of the step: too small and progress is slow, too large and you jump across the bowl.

    Three steps from m = b = 0 at rate 0.05:

    | step | m | b | MSE |
    | --- | --- | --- | --- |
    | 0 | 0 | 0 | 27.5 |
    | 1 | 1.425 | 0.5 | 0.9297 |
    | 2 | 1.65625 | 0.59375 | 0.2026 |
    | 3 | 1.690625 | 0.6203125 | 0.179 |

    The gradient describes the place where you stand, so m and b move **together**, both from their old
    values.

    **In TypeScript.** Braces on the left of `=` take an object apart, so one call gives you both of its
    values. With `square` from the last lesson:

    ```ts
    const { area, border } = square(3);
    console.log(area, border); // 9 12
    ```
  ja: |
    勾配は坂を上る向きを指すので、その逆向きに少し進めば平均二乗誤差は減ります。歩幅を決めるのが**学習率**です。小さすぎるとなかなか進まず、大きすぎるとおわんの底を飛び越えてしまいます。

    m = b = 0 から学習率 0.05 で 3 歩進むと、次のようになります。

    | 回数 | m | b | MSE |
    | --- | --- | --- | --- |
    | 0 | 0 | 0 | 27.5 |
    | 1 | 1.425 | 0.5 | 0.9297 |
    | 2 | 1.65625 | 0.59375 | 0.2026 |
    | 3 | 1.690625 | 0.6203125 | 0.179 |

    勾配は、いま立っている地点での坂の様子です。そのため m と b は、どちらも更新前の値をもとに**同時に**動かします。

    **TypeScript では**、`=` の左に波かっこを書くと、オブジェクトの値をまとめて取り出せます。呼び出しは 1 回で済みます。前回の `square` で試してみましょう。

    ```ts
    const { area, border } = square(3);
    console.log(area, border); // 9 12
    ```

task:
  en: |
    Make one gradient-descent update and return the new `{ m, b }`. Find both derivatives from the same old
    `m` and `b`. There are n points.

    $$
    \begin{aligned}
    \text{error} &= y - (m \cdot x + b) \\
    \mathrm{dm} &= \frac{-2 \sum (\text{error} \cdot x)}{n} \\
    \mathrm{db} &= \frac{-2 \sum \text{error}}{n} \\
    \text{new } m &= m - \mathrm{rate} \cdot \mathrm{dm} \\
    \text{new } b &= b - \mathrm{rate} \cdot \mathrm{db}
    \end{aligned}
    $$
  ja: |
    勾配降下法の更新を 1 回行い、新しい `{ m, b }` を返してください。2 つの偏微分は、どちらも更新前の `m` と `b` で求めます。n は点の個数です。

    $$
    \begin{aligned}
    \text{誤差} &= y - (m \cdot x + b) \\
    \mathrm{dm} &= \frac{-2 \sum (\text{誤差} \cdot x)}{n} \\
    \mathrm{db} &= \frac{-2 \sum \text{誤差}}{n} \\
    \text{新しい } m &= m - \mathrm{rate} \cdot \mathrm{dm} \\
    \text{新しい } b &= b - \mathrm{rate} \cdot \mathrm{db}
    \end{aligned}
    $$

function: step
params: { xs: "number[]", ys: "number[]", m: number, b: number, rate: number }
returns: "{ m: number; b: number }"
# Leaves room for a gradient found by central differences.
tolerance: { abs: 1e-6, rel: 1e-6 }
plot: { x: xs, y: ys, curve: [result.m, result.b] }

cases:
  - name:
      en: the first step
      ja: 1 歩目
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 0, b: 0, rate: 0.05 }
    expect: { m: 1.425, b: 0.5 }
  - name:
      en: the second step
      ja: 2 歩目
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.425, b: 0.5, rate: 0.05 }
    expect: { m: 1.65625, b: 0.59375 }
  - name:
      en: the third step
      ja: 3 歩目
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.65625, b: 0.59375, rate: 0.05 }
    expect: { m: 1.690625, b: 0.6203125 }
  - name:
      en: already at the bottom
      ja: すでに底にいる
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.4, b: 1.5, rate: 0.1 }
    expect: { m: 1.4, b: 1.5 }

buildsOn: [ex05]

hints:
  - en: Which way is uphill? You can import your `gradient` from `./ex05`.
    ja: 上り坂はどちら向きでしょうか。`./ex05` から `gradient` を import して使えます。
  - en: Find the gradient once, before you change anything.
    ja: 勾配は、何かを書き換える前に 1 回だけ求めます。
  - en: >-
      Scale each derivative by the rate, and take it from the value that it belongs to: `dm` from `m`, and
      `db` from `b`.
    ja: それぞれの偏微分に学習率を掛けて、対応する値から引きます。`dm` は `m` に、`db` は `b` に対応します。

mistakes:
  one-after-the-other:
    en: >-
      You update one of `m` and `b`, then use its **new** value to find the other's derivative. The gradient
      belongs to a single place: find both derivatives from the old `m` and `b`, and only then change them.
    ja: "`m` と `b` の片方を更新したあと、その**新しい**値でもう片方の偏微分を求めています。勾配は同じ地点で測るものです。更新前の `m` と `b` で両方の偏微分を求めてから、まとめて更新しましょう。"
  uphill:
    en: >-
      You are moving uphill, so the MSE grows. Descent **subtracts** rate × gradient, and with error = actual
      − predicted the gradient starts with **−2**. One of those two signs is flipped.
    ja: 坂を上る向きに進んでいるため、平均二乗誤差が増えてしまいます。勾配降下法では「学習率 × 勾配」を**引き**ます。また、誤差が「実測値 − 予測値」のとき、勾配の係数は **−2** です。どちらかの符号が逆になっています。
  rate-ignored:
    en: >-
      The size of your step does not depend on `rate`. Multiply each derivative by the learning rate that is
      passed in.
    ja: 歩幅が `rate` によって変わっていません。それぞれの偏微分に、引数で渡された学習率を掛けましょう。
  change-only:
    en: >-
      You return only rate × gradient, the size of the move. The new values are the **old** values with that
      move made.
    ja: 「学習率 × 勾配」、つまり動く量だけを返しています。新しい値は、**元の値**からその分だけ動いた先の値です。
  unchanged:
    en: >-
      You return the old `m` and `b` unchanged. Check that the updated values are the ones you put in the
      result.
    ja: 更新前の `m` と `b` をそのまま返しています。更新後の値を返しているか確かめましょう。
  intercept-not-updated:
    en: "`m` moves, but `b` stays where it started. Every update changes both, each by its own derivative."
    ja: "`m` は動いていますが、`b` が最初の値のままです。毎回の更新で、両方をそれぞれの偏微分に従って動かします。"
  missing-two:
    en: >-
      Your gradient is half the true one. Differentiating error² brings down a factor of 2. Some books drop it
      by halving the MSE, but this course keeps it.
    ja: 勾配が正しい値の半分になっています。誤差² を微分すると係数 2 が出てきます。平均二乗誤差を 2 で割って定義する本もありますが、このコースでは 2 を残します。
  sum-not-mean:
    en: >-
      Your gradient adds up the points' terms but does not divide by their number. The MSE is a mean, so its
      derivatives are means too.
    ja: 勾配の計算で、各点の項を合計したまま、点の個数で割っていません。平均二乗誤差は平均なので、その偏微分も平均になります。
  missing-x:
    en: >-
      `m` moves by the same amount as `b`. Either its update uses `db`, or your `dm` lacks its factor x.
      Raising `m` by 1 raises each prediction by x, so each error is weighted by its own x.
    ja: "`m` が `b` と同じ量だけ動いています。`m` の更新に `db` を使っているか、`dm` に x を掛け忘れています。`m` を 1 増やすと予測値は x だけ増えるので、各点の誤差にその点の x を掛けます。"
  parts-swapped:
    en: >-
      The two derivatives have changed places. The one that weights each error by x belongs to the slope `m`,
      and the one without x to the intercept `b`.
    ja: 2 つの偏微分が入れ替わっています。誤差に x を掛けるほうが傾き `m` の偏微分、掛けないほうが切片 `b` の偏微分です。
  fixed-count:
    en: Your code assumes that there are 4 points, as in the example. Take the number of points from the data.
    ja: 点の個数を、例と同じ 4 に決めてしまっています。個数は渡されたデータから求めましょう。
  missing-brackets:
    en: >-
      The intercept enters your errors with the wrong sign, as it does in y − m·x + b. The **whole**
      prediction is taken from y, so it needs brackets or a variable of its own.
    ja: 誤差の式で、切片の符号が y − m·x + b のように逆になっています。y から引くのは予測値**全体**なので、かっこで囲むか、いったん変数に入れましょう。
  skips-a-point:
    en: >-
      The first or the last point is left out. An array's indexes run from 0 to its length − 1, so check where
      your loop starts and stops.
    ja: 最初か最後の点が抜けています。配列の添字は 0 から「長さ − 1」までです。ループの始まりと終わりを確かめましょう。
  x-y-mixed:
    en: "`xs` and `ys` are mixed up. The prediction is made from the point's x, and is taken from the point's y."
    ja: "`xs` と `ys` を取り違えています。予測値はその点の x から求め、それをその点の y から引きます。"
  m-b-swapped:
    en: >-
      `m` and `b` have changed places. The slope `m` multiplies x, and the intercept `b` is added afterwards.
      Check the order of the arguments too.
    ja: "`m` と `b` が入れ替わっています。x に掛けるのが傾き `m`、そのあとに足すのが切片 `b` です。引数の順番も確かめましょう。"
  no-intercept:
    en: >-
      Your predictions leave out the intercept `b`, so your line always passes through the origin. `b` lifts
      the whole line up or down.
    ja: 予測値に切片 `b` が入っていないため、直線が必ず原点を通ってしまいます。`b` は直線全体を上下に動かす値です。
  one-point-only:
    en: >-
      Only one point reaches your total. Each term must be **added** to the total (`=` replaces it), and the
      function should return only after the loop has ended.
    ja: 合計に 1 点分しか入っていません。各項は合計に**足し込み**（`=` では上書きされます）、ループが終わってから結果を返しましょう。
  one-sign:
    en: >-
      One of `m` and `b` moves downhill, and the other uphill. Both derivatives have the factor −2, and both
      updates **subtract** rate × derivative.
    ja: "`m` と `b` の片方だけが、坂を上る向きに動いています。偏微分の係数はどちらも −2 で、更新ではどちらも「学習率 × 偏微分」を**引き**ます。"
  extra-x:
    en: >-
      `b` moves by the same amount as `m`. Either its update uses `dm`, or your `db` is weighted by x. `b` has
      its own derivative, made from the errors alone.
    ja: "`b` が `m` と同じ量だけ動いています。`b` の更新に `dm` を使っているか、`db` にも x を掛けています。`b` の偏微分は、誤差だけから求めます。"
  rate-on-one:
    en: >-
      Only one of your two updates uses `rate`. Both derivatives are multiplied by it.
    ja: 2 つの更新のうち、片方にしか `rate` を掛けていません。学習率は両方の偏微分に掛けます。
  wrong-old-value:
    en: >-
      One update starts from the other's value. The new `m` starts from the old `m`, and the new `b` from the
      old `b`: look for a name left over from copying a line.
    ja: 片方の更新が、もう片方の値から始まっています。新しい `m` は元の `m` から、新しい `b` は元の `b` から求めます。行をコピーしたあと、名前を直し忘れていませんか。
  wrong-arithmetic:
    en: >-
      Your gradient is right, but the update puts it together wrongly. First **multiply** the derivative by
      the rate, then take that product **from** the old value. Check the brackets and the order.
    ja: 勾配は合っていますが、更新の式が違います。まず偏微分に学習率を**掛け**、その積を**元の値から**引きます。かっこの位置と計算の順序を確かめましょう。
  gradient-at-zero:
    en: >-
      You always find the gradient at m = 0, b = 0. It must be measured where you stand: at the `m` and `b`
      that are passed in.
    ja: 勾配をいつも m = 0、b = 0 で求めています。勾配は、いま立っている地点、つまり引数の `m` と `b` で求めましょう。
