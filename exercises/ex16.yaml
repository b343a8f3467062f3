# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Fitting timestamps
  ja: タイムスタンプに当てはめる

lesson:
  en: |
    A sensor records a value every few seconds, and x is the time in seconds since 1970: about
    1,800,000,000. On paper nothing changes. Add 1.8e9 to our four students' x, and the slope is still 1.4.

    But a `number` keeps only about 16 digits, and many books compute Sxx from raw sums:

    | term | exact value |
    | --- | --: |
    | $\sum x^2$ | 12960000036000000030 |
    | $(\sum x)^2 / n$ | 12960000036000000025 |
    | their difference, Sxx | 5 |

    The two sums agree in their first 18 digits, and their last digits are rounded away when they are stored.
    Subtracting them cancels the digits that were right, and leaves only the rounding error. This is
    **catastrophic cancellation**. Formulas that are equal on paper need not be equal in a computer:
    subtract first, while the digits are still there, and multiply afterwards.

    Rounding sets another trap. The mean of `[0.1, 0.1, 0.1]` comes out as 0.10000000000000002, so Sxx is about
    6e-34, and a test for `sxx === 0` misses that all x are equal. Ask the data, not a computed value:

    ```ts
    const allEqual = xs.every((x) => x === xs[0]);
    ```
  ja: |
    センサーが数秒ごとに値を記録しています。x は 1970 年からの秒数で、約 1,800,000,000 です。紙の上では何も変わりません。4 人の例の x に 1.8e9 を足しても、傾きは 1.4 のままです。

    ところが、`number` が保てるのは約 16 桁だけです。多くの本にあるように、Sxx を合計から直接計算してみます。

    | 項 | 正確な値 |
    | --- | --: |
    | $\sum x^2$ | 12960000036000000030 |
    | $(\sum x)^2 / n$ | 12960000036000000025 |
    | その差 Sxx | 5 |

    2 つの値は上から 18 桁が同じで、違いのある下の桁は、`number` に入れた時点で丸められています（丸め誤差）。このようにほぼ等しい数どうしを引くと、正しかった上の桁が打ち消し合い、誤差だけが残ります。これを**桁落ち**といいます。紙の上で等しい式でも、コンピューターで同じ結果になるとは限りません。桁が残っているうちに先に引き算をして、そのあとで掛け算をしましょう。

    丸め誤差には、もう 1 つ落とし穴があります。`[0.1, 0.1, 0.1]` の平均は 0.10000000000000002 と計算されるため、Sxx は約 6e-34 になり、`sxx === 0` では x がすべて同じであることを見逃します。計算した値ではなく、データそのものを調べましょう。

    ```ts
    const allEqual = xs.every((x) => x === xs[0]);
    ```

task:
  en: |
    Return the least-squares line `{ m, b }`, as in ex09. This time x may be a timestamp: about 1.8e9, with
    the points only a few seconds apart. Ordinary small x must work too. The x are never all equal.

    **Do not round** `m` or `b`: each must be within 0.01% of the true value. `b` is still the line's value at
    x = 0.
  ja: |
    ex09 と同じく、最小二乗法で求めた直線 `{ m, b }` を返してください。ただし今回は、x がタイムスタンプ（約 1.8e9 で、点の間隔は数秒）のこともあります。ふつうの小さな x でも正しく動くようにしてください。x がすべて同じ値になることはありません。

    `m` と `b` は**丸めずに**返してください。正しい値とのずれは 0.01% まで認められます。`b` は、これまでどおり x = 0 での直線の値です。

function: stableFit
params: { xs: "number[]", ys: "number[]" }
returns: "{ m: number; b: number }"
# A timestamp is stored to about 1e-7 s, which costs sound methods up to about 1e-6.
tolerance: { abs: 1e-9, rel: 1e-4 }
plot: { x: xs, y: ys, curve: [result.m, result.b] }

cases:
  - name:
      en: the four students, 1.8e9 seconds later
      ja: 4 人の例の x に 1.8e9 を足す
    args: { xs: [1800000001, 1800000002, 1800000003, 1800000004], ys: [3, 4, 6, 7] }
    expect: { m: 1.4, b: -2519999998.5 }
  - name:
      en: a slow drift
      ja: ゆっくりした変化
    args: { xs: [1800000000, 1800000002, 1800000006], ys: [0.0001, 0.0002, 0.0003] }
    expect: { m: 0.00003214285714285714, b: -57857.14274285714 }
  - name:
      en: ordinary small x
      ja: ふつうの小さな x
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7] }
    expect: { m: 1.4, b: 1.5 }
  - name:
      en: small x, unsorted
      ja: 順不同の小さな x
    args: { xs: [5, -1, 0.5], ys: [1, 2, 1] }
    expect: { m: -0.1282051282051282, b: 1.5256410256410255 }

hints:
  - en: >-
      Try your `fit` from ex09 first. If it fails, print its denominator for the first example: it should be
      5, or 20 if you multiply by n.
    ja: まず ex09 の `fit` を試してみましょう。うまくいかなければ、最初の例で分母を表示してみてください。正しくは 5（n を掛ける式なら 20）です。
  - en: >-
      Sliding all the points sideways does not change the slope. Where could you slide them so that the
      numbers become small?
    ja: すべての点を横に平行移動しても、傾きは変わりません。どこへ動かせば、数が小さくなるでしょうか。
  - en: >-
      Take x̄ from every x before you multiply anything. For the intercept go back to the original x: the line
      passes through (x̄, ȳ).
    ja: 掛け算をする前に、すべての x から x̄ を引きます。切片は元の x で考えます。直線は点 (x̄, ȳ) を通ります。

mistakes:
  raw-sums:
    en: >-
      Your line is right for small x but not for timestamps, so digits are being lost. A raw sum such as Σx²
      needs about 20 digits here, and a `number` keeps 16. Make x small, by taking away its mean, **before**
      you square or multiply it.
    ja: 小さな x では正しいのに、タイムスタンプでは合いません。計算の途中で桁が失われています。Σx² のような合計には約 20 桁が必要ですが、`number` が保てるのは 16 桁です。二乗や掛け算の**前に**、平均を引いて x を小さくしましょう。
  not-shifted-back:
    en: >-
      Your slope is right, but `b` is the line's value at the place that you shifted x to. The task asks for
      its value at the original x = 0, so undo the shift in the intercept.
    ja: 傾きは合っていますが、`b` が、ずらしたあとの x での切片になっています。求めるのは元の x = 0 での値なので、ずらした分を切片で元に戻しましょう。
  shifted-back-wrongly:
    en: >-
      Your slope is right, but a sign is wrong on the way back to the intercept. Going from a point on the
      line back to x = 0 **takes away** m times that point's x from its height.
    ja: 傾きは合っていますが、切片に戻すときの符号が違います。直線上の点から x = 0 まで戻るには、その点の高さから「m × その点の x」を**引き**ます。
  mean-y-lost:
    en: >-
      Your slope is right, but the intercept leaves out ȳ. That is hard to see beside a number in the
      billions, and plain with small x. The line passes through (x̄, ȳ), not (x̄, 0).
    ja: 傾きは合っていますが、切片に ȳ が入っていません。何十億という値の中では目立ちませんが、小さな x でははっきりずれます。直線が通るのは (x̄, 0) ではなく (x̄, ȳ) です。
  x-on-y:
    en: >-
      Your slope is Sxy / Syy, which predicts x from y. To predict y from x, divide by the spread of **x**.
      Check the denominator and the order of the arguments.
    ja: 傾きが Sxy / Syy になっています。これは y から x を予測する直線の傾きです。x から y を予測するには、**x** のばらつきで割ります。分母と引数の順番を確かめましょう。
  m-b-swapped:
    en: >-
      The slope and the intercept have changed places. `m` is the slope, which multiplies x, and `b` is the
      intercept.
    ja: 傾きと切片が入れ替わっています。x に掛かる傾きが `m`、切片が `b` です。
  two-points:
    en: >-
      Your slope comes from just two of the points. The least-squares line weighs **all** of them, and need
      not pass through any.
    ja: 2 つの点だけから傾きを求めています。最小二乗法の直線は**すべて**の点から決まり、どの点も通らないこともあります。
  sorted-apart:
    en: >-
      `xs` is sorted but `ys` is not, so the points are paired wrongly. Note that `sort` changes the array it
      is called on. Least squares needs no sorting.
    ja: "`xs` だけを並べ替えたため、x と y の組が崩れています。`sort` は元の配列そのものを書き換えます。最小二乗法に並べ替えは必要ありません。"
  fixed-shift:
    en: >-
      Your line is right when x is very close to 1.8e9, but often wrong elsewhere. That happens when a fixed
      number is taken from x: other x stay large, or become so. Take away a value from the **data**, such as
      the mean.
    ja: x が 1.8e9 のすぐ近くなら合っていますが、そこから離れると多くの場合にずれています。x から決まった数を引くと、データによっては x が小さくならないため、こうなります。平均など、**データから求めた**値を引きましょう。
  shifted-back-without-m:
    en: >-
      Your slope is right, but you correct the intercept by the shift itself. The shift is a distance in x,
      and over that distance the line's height changes by **m times** as much.
    ja: 傾きは合っていますが、ずらした量をそのまま切片に足し引きしています。ずらした量は x 方向の距離で、その間に直線の高さはその **m 倍**だけ変わります。
