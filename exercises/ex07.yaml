# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Gradient descent
  ja: 勾配降下法

lesson:
  en: |
    Take a step, measure the gradient where you land, and step again: that is **gradient descent**. Near the
    bottom the ground flattens, so the steps shrink by themselves.

    At rate 0.05, 2,000 steps bring our four students' line to $y = 1.4x + 1.5$. Later a formula will reach
    the same line at once. Descent is still worth knowing, because it also works where no formula exists: it
    is how neural networks learn.

    **In TypeScript.** A value that must last from one round of a loop to the next is declared with `let`,
    **before** the loop. This loop runs exactly three times:

    ```ts
    let cells = 1;
    for (let hour = 1; hour <= 3; hour++) {
      cells = cells * 2; // the new value replaces the old
    }
    console.log(cells);  // 8
    ```
  ja: |
    1 歩進み、着いた場所で勾配を測り、また 1 歩進みます。これを繰り返すのが**勾配降下法**です。底に近づくと坂がゆるやかになるので、歩幅は自然に小さくなります。

    4 人の例では、学習率 0.05 で 2,000 回更新すると $y = 1.4x + 1.5$ にたどり着きます。あとの演習では、同じ直線を公式で一度に求めます。それでも勾配降下法が大切なのは、公式のない問題にも使えるからです。ニューラルネットワークもこの方法で学習します。

    **TypeScript では**、ループの次の回へ引き継ぐ値を、ループの**前**に `let` で宣言します。次のループは、ちょうど 3 回まわります。

    ```ts
    let cells = 1;
    for (let hour = 1; hour <= 3; hour++) {
      cells = cells * 2; // 新しい値で置き換える
    }
    console.log(cells);  // 8
    ```

task:
  en: |
    Start from m = 0 and b = 0, make **exactly** `steps` updates (0 to 5,000), and return the final
    `{ m, b }`. Each update finds both derivatives from the same current m and b. There are n points.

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
    m = 0、b = 0 から始めて**ちょうど** `steps` 回（0〜5,000 回）更新し、最後の `{ m, b }` を返してください。毎回の更新では、2 つの偏微分をどちらもその時点の m と b で求めます。n は点の個数です。

    $$
    \begin{aligned}
    \text{誤差} &= y - (m \cdot x + b) \\
    \mathrm{dm} &= \frac{-2 \sum (\text{誤差} \cdot x)}{n} \\
    \mathrm{db} &= \frac{-2 \sum \text{誤差}}{n} \\
    \text{新しい } m &= m - \mathrm{rate} \cdot \mathrm{dm} \\
    \text{新しい } b &= b - \mathrm{rate} \cdot \mathrm{db}
    \end{aligned}
    $$

function: descend
params: { xs: "number[]", ys: "number[]", rate: number, steps: number }
returns: "{ m: number; b: number }"
# Leaves room for a gradient found by central differences.
tolerance: { abs: 1e-6, rel: 1e-6 }
plot: { x: xs, y: ys, curve: [result.m, result.b] }

cases:
  - name:
      en: 2,000 steps
      ja: 2,000 回の更新
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], rate: 0.05, steps: 2000 }
    expect: { m: 1.4, b: 1.5 }
  - name:
      en: one step
      ja: 1 回の更新
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], rate: 0.05, steps: 1 }
    expect: { m: 1.425, b: 0.5 }
  - name:
      en: three steps
      ja: 3 回の更新
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], rate: 0.05, steps: 3 }
    expect: { m: 1.690625, b: 0.6203125 }
  - name:
      en: no steps
      ja: 更新しない
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], rate: 0.05, steps: 0 }
    expect: { m: 0, b: 0 }
  - name:
      en: 5,000 small steps
      ja: 小さな歩幅で 5,000 回
    args: { xs: [1, 3], ys: [2, 5], rate: 0.0005, steps: 5000 }
    expect: { m: 1.4818117503, b: 0.5439103192 }

buildsOn: [ex06]

hints:
  - en: "You already have one update: import your `step` from `./ex06`."
    ja: 1 回分の更新はもうできています。`./ex06` から `step` を import しましょう。
  - en: >-
      Each update starts from the result of the one before, so keep the current line in variables declared
      outside the loop.
    ja: 毎回の更新は前回の結果から始まります。現在の直線は、ループの外で宣言した変数に入れておきましょう。
  - en: >-
      Loop `steps` times, and each time replace the current line with the updated one. When `steps` is 0, the
      loop should not run at all.
    ja: "`steps` 回のループで、現在の直線を更新後の直線に置き換えていきます。`steps` が 0 なら、ループは一度も回りません。"

mistakes:
  one-step-too-many:
    en: >-
      You make one update too many. Counting from 0 up to and including `steps` runs the loop `steps` + 1
      times.
    ja: 更新が 1 回多くなっています。0 から `steps` 以下まで数えると、ループは `steps` + 1 回まわります。
  one-step-too-few:
    en: "You make one update too few. Trace your loop with `steps` = 1: it should update exactly once."
    ja: 更新が 1 回足りません。`steps` が 1 のときのループを追ってみましょう。ちょうど 1 回更新されるはずです。
  first-step-only:
    en: >-
      Your result is always that of the first update. Each update must start from the previous one's result,
      and the function should return only after the loop.
    ja: 結果がいつも 1 回目の更新のままです。毎回の更新は前回の結果から始め、ループが終わってから値を返しましょう。
  never-moves:
    en: >-
      You always return the starting line, m = b = 0. Check that your loop runs at all, and that each update's
      **new** line is stored in the variables that you return. Declaring them again inside the loop makes
      different variables.
    ja: いつも最初の直線 m = b = 0 を返しています。ループが実際に回っているか、更新で得た**新しい**値を、最後に返す変数へ代入しているかを確かめましょう。ループの中で同じ名前を宣言し直すと、別の変数になります。
  wrong-start:
    en: >-
      Your descent does not start from m = 0 and b = 0. A long run ends in the same place, but a short one
      does not.
    ja: 出発点が m = 0、b = 0 になっていません。十分に繰り返せば同じ直線に着きますが、回数が少ないと結果が変わります。
  steps-ignored:
    en: >-
      Your result does not depend on `steps`. The task asks where descent stands after exactly that many
      updates, even if it has not reached the best line yet.
    ja: 結果が `steps` によって変わっていません。最良の直線にまだ届いていなくても、ちょうどその回数だけ更新した時点の値を返しましょう。
  gradient-once:
    en: >-
      You find the gradient once, at the start, and reuse it for every update. The ground slopes differently
      after each move, so find it afresh from the current `m` and `b` each time.
    ja: 最初に求めた勾配を、すべての更新で使い回しています。進むたびに坂の傾きは変わるので、毎回そのときの `m` と `b` で勾配を求め直しましょう。
  totals-not-reset:
    en: >-
      The totals for the gradient still hold the previous update's values when you start adding. They must
      start from 0 in **every** update, so check where you declare them.
    ja: 勾配を求める合計用の変数に、前回の値が残ったまま足し込んでいます。合計は更新の**たびに** 0 から始めます。変数を宣言する位置を確かめましょう。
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
  update-per-point:
    en: >-
      You move the line after every point, which is a different method (stochastic gradient descent). Here one
      update adds up **all** the points first, and then moves once.
    ja: 点を 1 つ見るたびに直線を動かしています。これは確率的勾配降下法という別の方法です。ここでは、**すべて**の点について合計してから 1 回だけ動かします。
  loops-over-points:
    en: >-
      You make one update for each **point**. The number of updates is `steps`, and each of them uses all the
      points.
    ja: "**点**の個数と同じ回数だけ更新しています。更新の回数は `steps` で、毎回すべての点を使います。"
  rate-ignored:
    en: >-
      The size of your step does not depend on `rate`. Multiply each derivative by the learning rate that is
      passed in.
    ja: 歩幅が `rate` によって変わっていません。それぞれの偏微分に、引数で渡された学習率を掛けましょう。
  argument-order:
    en: >-
      Some arguments are in the wrong order. They are matched by position, not by name: the orders are
      `step(xs, ys, m, b, rate)` and `descend(xs, ys, rate, steps)`.
    ja: 引数の順番が違います。引数は名前ではなく位置で対応します。正しい順番は `step(xs, ys, m, b, rate)` と `descend(xs, ys, rate, steps)` です。
  stops-early:
    en: >-
      Your results are right on the way down, but not in runs that get close to the bottom. The usual cause is
      a loop that stops once the change is small. Make **exactly** `steps` updates, however little they move.
    ja: 坂の途中までの結果は合っていますが、底の近くまで進む場合に値がずれています。よくある原因は、変化が小さくなった時点でループを打ち切ることです。動きがわずかでも、**ちょうど** `steps` 回更新しましょう。
