# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: One step downhill
  ja: 坂を 1 歩下る

lesson:
  en: |
    The gradient points uphill, so a small step the opposite way lowers the MSE. The **learning rate** sets
    the size of the step: too small and progress is slow, too large and you jump across the bowl.

    Three steps from m = b = 0 at rate 0.05:

    ```
    step   m          b           MSE
    0      0          0           27.5
    1      1.425      0.5          0.9297
    2      1.65625    0.59375      0.2026
    3      1.690625   0.6203125    0.179
    ```

    The gradient describes the place where you stand, so m and b move **together**, both from their old
    values.
  ja: |
    勾配は坂を上る向きを指すので、その逆向きに少し進めば平均二乗誤差は減ります。歩幅を決めるのが**学習率**です。小さすぎるとなかなか進まず、大きすぎるとおわんの底を飛び越えてしまいます。

    m = b = 0 から学習率 0.05 で 3 歩進むと、次のようになります。

    ```
    回数   m          b           MSE
    0      0          0           27.5
    1      1.425      0.5          0.9297
    2      1.65625    0.59375      0.2026
    3      1.690625   0.6203125    0.179
    ```

    勾配は、いま立っている地点での坂の様子です。そのため m と b は、どちらも更新前の値をもとに**同時に**動かします。

task:
  en: |
    Make one gradient-descent update and return the new `{ m, b }`. Find both derivatives from the same old
    `m` and `b`. There are n points.

    ```
    error = y − (m·x + b)
    new m = m − rate · dm      dm = −2 · Σ(error · x) / n
    new b = b − rate · db      db = −2 · Σ error / n
    ```
  ja: |
    勾配降下法の更新を 1 回行い、新しい `{ m, b }` を返してください。2 つの偏微分は、どちらも更新前の `m` と `b` で求めます。n は点の個数です。

    ```
    誤差     = y − (m·x + b)
    新しい m = m − rate · dm      dm = −2 · Σ(誤差 · x) / n
    新しい b = b − rate · db      db = −2 · Σ 誤差 / n
    ```

function: step
params: { xs: "number[]", ys: "number[]", m: number, b: number, rate: number }
returns: "{ m: number; b: number }"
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
      − predicted the gradient starts with **−**2. One of those two signs is flipped.
    ja: 坂を上る向きに進んでいるため、平均二乗誤差が増えてしまいます。勾配降下法では「学習率 × 勾配」を**引き**ます。また、誤差が「実測値 − 予測値」のとき、勾配の係数は **−**2 です。どちらかの符号が逆になっています。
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
      Your derivative for `m` lacks its factor x, so it is the same as the one for `b`. Raising `m` by 1
      raises each prediction by x, so each error is weighted by its own x.
    ja: "`m` の偏微分に x が掛かっていないため、`b` の偏微分と同じ値になっています。`m` を 1 増やすと予測値は x だけ増えるので、各点の誤差にその点の x を掛けます。"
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
