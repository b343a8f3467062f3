# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: The gradient
  ja: 勾配

lesson:
  en: |
    Think of the MSE as the height of a landscape over the two directions m and b. It is a bowl, and the
    best line lies at the bottom.

    A **partial derivative** says how steeply the MSE rises when only m, or only b, grows. The pair of them
    is the **gradient**, and it points uphill.

    One point adds error² to the sum, where error = y − (m·x + b). By the chain rule its derivative is
    2·error times the derivative of the error, which is −x for m and −1 for b. That is where the **minus**
    sign in the formulas comes from.

    At m = b = 0 our four students give −28.5 and −10. Both are negative, so raising m or b lowers the MSE.

    **In TypeScript.** To give two answers at once, return an object that names each of them.

    ```ts
    function square(side: number): { area: number; border: number } {
      return { area: side * side, border: 4 * side };
    }
    console.log(square(3).area); // 9
    ```
  ja: |
    平均二乗誤差を、m と b の 2 方向に広がる地形の高さだと考えてみましょう。地形はおわんの形をしていて、その底に最良の直線があります。

    m だけ、または b だけを増やしたときに平均二乗誤差がどれだけ急に増えるかを表すのが**偏微分**です。2 つの偏微分の組を**勾配**といい、坂を上る向きを指します。

    1 つの点が合計に加えるのは 誤差² で、誤差 = y − (m·x + b) です。合成関数の微分により、その微分は「2 × 誤差 × 誤差の微分」になります。誤差の微分は、m については −x、b については −1 です。式に**マイナス**が付くのはこのためです。

    4 人の例では、m = b = 0 での偏微分は −28.5 と −10 です。どちらも負なので、m や b を増やせば平均二乗誤差は減ります。

    **TypeScript では**、オブジェクトを返すことで、2 つの答えを名前付きで一度に返せます。

    ```ts
    function square(side: number): { area: number; border: number } {
      return { area: side * side, border: 4 * side };
    }
    console.log(square(3).area); // 9
    ```

task:
  en: |
    Return `{ dm, db }`, the partial derivatives of the mean squared error at the line `y = m·x + b`. There
    are n points.

    $$
    \begin{aligned}
    \text{error} &= y - (m \cdot x + b) \\
    \mathrm{dm} &= \frac{\partial \mathrm{MSE}}{\partial m} = \frac{-2 \sum (\text{error} \cdot x)}{n} \\
    \mathrm{db} &= \frac{\partial \mathrm{MSE}}{\partial b} = \frac{-2 \sum \text{error}}{n}
    \end{aligned}
    $$
  ja: |
    直線 `y = m·x + b` における平均二乗誤差の偏微分を、`{ dm, db }` の形で返してください。n は点の個数です。

    $$
    \begin{aligned}
    \text{誤差} &= y - (m \cdot x + b) \\
    \mathrm{dm} &= \frac{\partial \mathrm{MSE}}{\partial m} = \frac{-2 \sum (\text{誤差} \cdot x)}{n} \\
    \mathrm{db} &= \frac{\partial \mathrm{MSE}}{\partial b} = \frac{-2 \sum \text{誤差}}{n}
    \end{aligned}
    $$

function: gradient
params: { xs: "number[]", ys: "number[]", m: number, b: number }
returns: "{ dm: number; db: number }"
# Leaves room for a central difference, which loses about 1e-16 × MSE / h.
tolerance: { abs: 1e-5, rel: 1e-6 }
plot: { x: xs, y: ys, curve: [m, b] }

cases:
  - name:
      en: at m = 0, b = 0
      ja: m = 0, b = 0 のとき
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 0, b: 0 }
    expect: { dm: -28.5, db: -10 }
  - name:
      en: at m = 1, b = 1
      ja: m = 1, b = 1 のとき
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1, b: 1 }
    expect: { dm: -8.5, db: -3 }
  - name:
      en: at the bottom of the bowl
      ja: おわんの底
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.4, b: 1.5 }
    expect: { dm: 0, db: 0 }
  - name:
      en: a line that is too high
      ja: 高すぎる直線
    args: { xs: [2, -1, 3], ys: [1, 0, 3], m: 2, b: 3 }
    expect: { dm: 19.333333333333332, db: 8.666666666666666 }

buildsOn: [ex02]

hints:
  - en: Both derivatives are built from the errors of `./ex02`, not from their squares.
    ja: どちらの偏微分も、`./ex02` で求めた誤差から作ります。二乗はしません。
  - en: "You need two totals: one of the errors, and one of each error times its own x."
    ja: 合計は 2 つ必要です。誤差の合計と、誤差にその点の x を掛けたものの合計です。
  - en: Fill both totals in one loop. Afterwards multiply each by −2 and divide it by the number of points.
    ja: 1 つのループで両方の合計を求めます。そのあと、それぞれに −2 を掛けて点の個数で割ります。

mistakes:
  uphill:
    en: >-
      Both signs are flipped. With error = actual − predicted the factor is **−2**, because raising `m` or `b`
      raises the prediction, which is subtracted. +2 goes with predicted − actual.
    ja: 符号が両方とも逆です。誤差が「実測値 − 予測値」のとき、係数は **−2** です。`m` や `b` を増やすと予測値が増え、誤差はその予測値を引いて求めるからです。+2 になるのは「予測値 − 実測値」を使う場合です。
  one-sign:
    en: One of your derivatives is right and the other has the wrong sign. Both have the same factor, −2.
    ja: 片方の偏微分は合っていますが、もう片方の符号が逆です。係数はどちらも −2 です。
  no-minus-two:
    en: >-
      The factor −2 is missing. The 2 comes from differentiating the square, and the minus from subtracting
      the prediction.
    ja: 係数の −2 が抜けています。2 は二乗の微分から、マイナスは予測値を引いていることから出てきます。
  extra-x:
    en: >-
      Your `db` is weighted by x, so it equals `dm`. Raising `b` by 1 raises every prediction by 1, whatever
      its x.
    ja: "`db` にも x を掛けているため、`dm` と同じ値になっています。`b` を 1 増やすと、予測値は x に関係なく 1 だけ増えます。"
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
  no-intercept:
    en: >-
      Your predictions leave out the intercept `b`, so your line always passes through the origin. `b` lifts
      the whole line up or down.
    ja: 予測値に切片 `b` が入っていないため、直線が必ず原点を通ってしまいます。`b` は直線全体を上下に動かす値です。
  skips-a-point:
    en: >-
      The first or the last point is left out. An array's indexes run from 0 to its length − 1, so check where
      your loop starts and stops.
    ja: 最初か最後の点が抜けています。配列の添字は 0 から「長さ − 1」までです。ループの始まりと終わりを確かめましょう。
  one-point-only:
    en: >-
      Only one point reaches your total. Each term must be **added** to the total (`=` replaces it), and the
      function should return only after the loop has ended.
    ja: 合計に 1 点分しか入っていません。各項は合計に**足し込み**（`=` では上書きされます）、ループが終わってから結果を返しましょう。
  x-y-mixed:
    en: "`xs` and `ys` are mixed up. The prediction is made from the point's x, and is taken from the point's y."
    ja: "`xs` と `ys` を取り違えています。予測値はその点の x から求め、それをその点の y から引きます。"
  m-b-swapped:
    en: >-
      `m` and `b` have changed places. The slope `m` multiplies x, and the intercept `b` is added afterwards.
      Check the order of the arguments too.
    ja: "`m` と `b` が入れ替わっています。x に掛けるのが傾き `m`、そのあとに足すのが切片 `b` です。引数の順番も確かめましょう。"
  reduce-no-start:
    en: >-
      A total starts from an array's first item as it stands, not squared or multiplied like the rest.
      `reduce` does this when it has no initial value: give it 0 as its second argument.
    ja: 合計の最初の項だけ、二乗や掛け算をしないまま配列の先頭の値が使われています。`reduce` に初期値を渡さないとこうなります。第 2 引数に 0 を渡しましょう。
  one-factor:
    en: >-
      One derivative is right, and the other lacks its 2 or its division by n. Both totals are multiplied by
      −2 and divided by n.
    ja: 片方の偏微分は合っていますが、もう片方で 2 を掛けるか n で割るのを忘れています。どちらの合計にも −2 を掛け、n で割ります。
  product-of-sums:
    en: >-
      Your `dm` adds up the errors and the x separately, and multiplies afterwards. Multiply each error by its
      **own** x first, and then add.
    ja: "`dm` の計算で、誤差と x を別々に合計してから掛けています。先に各点の誤差に**その点の** x を掛け、それから足しましょう。"
  squared:
    en: >-
      You square the errors. The MSE does, but differentiating error² leaves 2·error, so the gradient uses the
      errors as they are.
    ja: 誤差を二乗しています。誤差² を微分すると 2·誤差 になるので、勾配には二乗していない誤差を使います。
  absolute:
    en: >-
      You use the errors' absolute values. The gradient needs their signs, which tell whether the line should
      go up or down.
    ja: 誤差の絶対値を使っています。直線を上げるべきか下げるべきかは符号で決まるので、勾配には符号の付いた誤差を使います。
  wrong-weight:
    en: >-
      Your `dm` multiplies each error by the point's y or by its index. Raising `m` by 1 raises a prediction
      by **x**, so that is the factor.
    ja: "`dm` の計算で、誤差にその点の y か添字を掛けています。`m` を 1 増やすと予測値は **x** だけ増えるので、掛けるのは x です。"
