# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Mean squared error
  ja: 平均二乗誤差

lesson:
  en: |
    To compare lines we need one number that says how badly a line fits. Adding up the errors does not work,
    because **they cancel**: +1 and −1 add up to 0. The flat line y = 5 misses every point, yet its errors
    −2, −1, 1 and 2 add up to 0, just as a perfect line's would.

    So square each error first, and then take the mean. A square is never negative, so nothing cancels, and
    a large miss counts for much more than a small one. This is the **mean squared error** (MSE). For
    $y = x + 1$:

    | x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | error | 1 | 1 | 2 | 2 |
    | squared | 1 | 1 | 4 | 4 |

    The sign $\sum$ (sigma) means **add up over all the points**. With x = 1, 2, 3, 4, $\sum x$ is
    $1 + 2 + 3 + 4 = 10$, and $\sum x^2$ is $1 + 4 + 9 + 16 = 30$. So, for n points:

    $$\mathrm{MSE} = \frac{\sum \text{error}^2}{n} = \frac{1 + 1 + 4 + 4}{4} = 2.5$$

    **In TypeScript.** A $\sum$ is a loop with a running total. Use `let` for a value that changes. A
    power is written `**`, never `^`. This adds up the volumes of three cubes:

    ```ts
    let volume = 0;
    for (const side of [1, 2, 3]) {
      volume += side ** 3; // += adds to what is there
    }
    console.log(volume);   // 36
    ```
  ja: |
    直線どうしを比べるには、当てはまりの悪さを 1 つの数で表す必要があります。誤差をそのまま足してもうまくいきません。+1 と −1 を足すと 0 になるように、**誤差が打ち消し合う**からです。水平な直線 y = 5 はどの点も通らないのに、誤差 −2、−1、1、2 の合計は 0 で、完璧な直線と区別がつきません。

    そこで、誤差を二乗してから平均します。二乗は負にならないので打ち消し合わず、大きな外れほど重く数えられます。これが**平均二乗誤差**（MSE）です。$y = x + 1$ では次のようになります。

    | x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | 誤差 | 1 | 1 | 2 | 2 |
    | 二乗 | 1 | 1 | 4 | 4 |

    記号 $\sum$（シグマ）は、**すべての点について足し合わせる**という意味です。x が 1、2、3、4 なら、$\sum x$ は $1 + 2 + 3 + 4 = 10$、$\sum x^2$ は $1 + 4 + 9 + 16 = 30$ です。点の個数を n とすると、次のように書けます。

    $$\mathrm{MSE} = \frac{\sum \text{誤差}^2}{n} = \frac{1 + 1 + 4 + 4}{4} = 2.5$$

    **TypeScript では**、$\sum$ を、合計に足し込んでいくループで書きます。あとで変わる値には `let` を使います。累乗は `^` ではなく `**` です。次の例は、3 つの立方体の体積を合計します。

    ```ts
    let volume = 0;
    for (const side of [1, 2, 3]) {
      volume += side ** 3; // += は今の値に足す
    }
    console.log(volume);   // 36
    ```

task:
  en: |
    Return the mean squared error of the line `y = m·x + b` on the n points `(xs[i], ys[i])`. Do not round
    it.

    $$
    \begin{aligned}
    \text{error} &= \text{actual} - \text{predicted} \\
    \mathrm{MSE} &= \frac{\sum \text{error}^2}{n}
    \end{aligned}
    $$
  ja: |
    n 個の点 `(xs[i], ys[i])` に対する、直線 `y = m·x + b` の平均二乗誤差を返してください。値は丸めません。

    $$
    \begin{aligned}
    \text{誤差} &= \text{実測値} - \text{予測値} \\
    \mathrm{MSE} &= \frac{\sum \text{誤差}^2}{n}
    \end{aligned}
    $$

function: mse
params: { xs: "number[]", ys: "number[]", m: number, b: number }
returns: number
plot: { x: xs, y: ys, curve: [m, b] }

cases:
  - name:
      en: y = x + 1
      ja: y = x + 1
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1, b: 1 }
    expect: 2.5
  - name:
      en: y = 0
      ja: y = 0
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 0, b: 0 }
    expect: 27.5
  - name:
      en: y = 1.4x + 1.5
      ja: y = 1.4x + 1.5
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.4, b: 1.5 }
    expect: 0.05
  - name:
      en: y = 5, whose errors cancel
      ja: 誤差が打ち消し合う y = 5
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 0, b: 5 }
    expect: 2.5
  - name:
      en: y = 1.5x + 1
      ja: y = 1.5x + 1
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.5, b: 1 }
    expect: 0.125
  - name:
      en: y = 1.425x + 0.5
      ja: y = 1.425x + 0.5
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.425, b: 0.5 }
    expect: 0.9296875
  - name:
      en: y = 1.65625x + 0.59375
      ja: y = 1.65625x + 0.59375
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.65625, b: 0.59375 }
    expect: 0.20263671875
  - name:
      en: y = 1.690625x + 0.6203125
      ja: y = 1.690625x + 0.6203125
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.690625, b: 0.6203125 }
    expect: 0.17902587890625
  - name:
      en: a perfect fit
      ja: すべての点を通る直線
    args: { xs: [0, 2, -1], ys: [3, 7, 1], m: 2, b: 3 }
    expect: 0

buildsOn: [ex02]

hints:
  - en: "Read the name backwards: find the errors, square them, take their mean."
    ja: 名前を後ろから読んでみましょう。誤差を求め、二乗し、平均します。
  - en: Square each error **before** you add it. You can import your `errors` from `./ex02`.
    ja: 誤差は、足す**前に** 1 つずつ二乗します。`./ex02` から `errors` を import して使うこともできます。
  - en: >-
      Keep a total that starts at 0, add each squared error to it, and after the loop divide by the number of
      points.
    ja: 0 から始まる合計に誤差の二乗を足していき、ループが終わってから点の個数で割ります。

mistakes:
  not-squared:
    en: >-
      You add the errors without squaring them, so they cancel: **+1 and −1 add up to 0**, and a bad line can
      look perfect. Square each error first, then take the mean.
    ja: 誤差を二乗せずに足しているため、誤差が打ち消し合っています。**+1 と −1 を足すと 0** になり、悪い直線でも完璧に見えてしまいます。1 つずつ二乗してから平均しましょう。
  absolute:
    en: >-
      You use the errors' absolute values. That does stop them cancelling, but it is a different measure: the
      MSE **squares** each error, so that large misses count for more.
    ja: 誤差の絶対値を使っています。打ち消し合いは防げますが、それは別の指標です。平均二乗誤差では誤差を**二乗**し、大きな外れをより重く数えます。
  caret:
    en: >-
      In TypeScript `^` is not a power: it is a bit operation (XOR), so `3 ^ 2` is 1. The power operator is
      `**`.
    ja: TypeScript の `^` は累乗ではなくビット演算（XOR）で、`3 ^ 2` は 1 になります。累乗の演算子は `**` です。
  doubled:
    en: You double each error instead of squaring it. `*` multiplies, and `**` raises to a power.
    ja: 誤差を二乗せず、2 倍しています。`*` は掛け算で、累乗は `**` です。
  squared-after-adding:
    en: >-
      You add the errors up and then square, but by then +1 and −1 have already cancelled. Square each error
      **before** you add it.
    ja: 誤差を足してから二乗していますが、その時点で +1 と −1 はもう打ち消し合っています。足す**前に** 1 つずつ二乗しましょう。
  squared-separately:
    en: >-
      You square the actual and the predicted value separately, but y² − ŷ² is not (y − ŷ)². Subtract first,
      then square the difference.
    ja: 実測値と予測値を別々に二乗していますが、y² − ŷ² と (y − ŷ)² は違います。先に引き算をして、その差を二乗しましょう。
  sum-not-mean:
    en: >-
      You return the **sum** of the squared errors, which grows with the number of points. The MSE is their
      **mean**.
    ja: 誤差の二乗の**合計**を返しています。合計は点が多いほど大きくなってしまいます。平均二乗誤差は、その**平均**です。
  n-minus-one:
    en: You divide by n − 1, as for a sample variance. The MSE is a plain mean, so it divides by n.
    ja: 不偏分散のように n − 1 で割っています。平均二乗誤差はふつうの平均なので、n で割ります。
  halved:
    en: >-
      Your answer is half the MSE. Some books divide by 2n to simplify the derivative, but this course divides
      by n.
    ja: 答えが平均二乗誤差の半分になっています。微分を簡単にするために 2n で割る本もありますが、このコースでは n で割ります。
  square-root:
    en: You take a square root at the end, which gives the RMSE. The MSE stops at the mean of the squares.
    ja: 最後に平方根を取っているため、RMSE という別の指標になっています。平均二乗誤差は、二乗の平均そのものです。
  divided-in-loop:
    en: >-
      You divide the running total inside the loop, so the early points are divided again and again. Divide
      once, after everything has been added.
    ja: ループの中で合計を割っているため、先に足した点ほど何度も割られています。すべて足し終えてから 1 回だけ割りましょう。
  fixed-count:
    en: Your code assumes that there are 4 points, as in the example. Take the number of points from the data.
    ja: 点の個数を、例と同じ 4 に決めてしまっています。個数は渡されたデータから求めましょう。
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
  missing-brackets:
    en: >-
      The intercept enters your errors with the wrong sign, as it does in y − m·x + b. The **whole**
      prediction is taken from y, so it needs brackets or a variable of its own.
    ja: 誤差の式で、切片の符号が y − m·x + b のように逆になっています。y から引くのは予測値**全体**なので、かっこで囲むか、いったん変数に入れましょう。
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
  intercept-multiplied:
    en: >-
      Your predictions are m·(x + b), which multiplies the intercept by the slope as well. Only x is
      multiplied by `m`.
    ja: 予測値が m·(x + b) になっていて、切片にも傾きが掛かっています。`m` を掛けるのは x だけです。
  x-y-mixed:
    en: "`xs` and `ys` are mixed up. The prediction is made from the point's x, and is taken from the point's y."
    ja: "`xs` と `ys` を取り違えています。予測値はその点の x から求め、それをその点の y から引きます。"
  index-for-x:
    en: >-
      You use each x's **position** in the array in place of its value. Note that `for…in` gives positions,
      while `for…of` gives values.
    ja: x の値ではなく、配列の中での**位置**（添字）を使っています。`for…in` で取り出せるのは添字、`for…of` で取り出せるのは値です。
  part-squared:
    en: >-
      Only a part of each error is squared. `**` is worked out before `-`, so the **whole** difference needs
      brackets or a variable of its own.
    ja: 誤差の一部だけが二乗されています。`**` は `-` より先に計算されるので、差の**全体**をかっこで囲むか、いったん変数に入れましょう。
  root-for-square:
    en: >-
      You take each error's square **root**, which is what `Math.sqrt` gives. The square is the error
      multiplied by itself.
    ja: 誤差の二乗ではなく**平方根**を取っています。`Math.sqrt` は平方根です。二乗は、同じ数どうしを掛けた値です。
  reduce-no-start:
    en: >-
      A total starts from an array's first item as it stands, not squared or multiplied like the rest.
      `reduce` does this when it has no initial value: give it 0 as its second argument.
    ja: 合計の最初の項だけ、二乗や掛け算をしないまま配列の先頭の値が使われています。`reduce` に初期値を渡さないとこうなります。第 2 引数に 0 を渡しましょう。
