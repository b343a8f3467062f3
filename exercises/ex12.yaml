# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: One point moves the line
  ja: 1 つの点が直線を動かす

lesson:
  en: |
    Suppose the fourth student's 7 was a slip of the pen, and the score was really 9. The slope rises from
    1.4 to 2: one changed point moves it by 0.6.

    Not all points pull equally. The line turns about $(\bar x, \bar y)$ like a seesaw, so a point far from $\bar x$ has
    great **leverage**, while a point right at $\bar x$ cannot tilt the line at all. That is why a single outlier
    at the edge of the data deserves a second look.

    **In TypeScript.** `=` gives an array a second name, and does not copy it. `slice` makes a copy.

    ```ts
    const sizes = [1, 2];
    const same = sizes;
    const copy = sizes.slice();
    sizes[0] = 9;
    console.log(same, copy); // [9, 2] [1, 2]
    ```
  ja: |
    4 人目の y の値 7 が書き間違いで、本当は 9 だったとします。すると傾きは 1.4 から 2 に変わります。グラフの点が 1 つ動いただけで、0.6 も変わるのです。

    点の影響力はどれも同じではありません。直線は $(\bar x, \bar y)$ を支点にしたシーソーのように傾くので、$\bar x$ から遠い点ほど**てこ**が強く働きます。ちょうど $\bar x$ にある点は、傾きをまったく変えません。データの端にある外れ値に注意が必要なのは、このためです。

    **TypeScript では**、配列を `=` で代入しても、同じ配列に別の名前が付くだけです。コピーは `slice` で作ります。

    ```ts
    const sizes = [1, 2];
    const same = sizes;
    const copy = sizes.slice();
    sizes[0] = 9;
    console.log(same, copy); // [9, 2] [1, 2]
    ```

task:
  en: |
    Return how much the least-squares slope changes when `ys[index]` is replaced by `newY`: **new slope −
    old slope**. `index` counts from 0, and every other value stays the same.
  ja: |
    `ys[index]` を `newY` に置き換えたとき、最小二乗法の傾きがどれだけ変わるか（**新しい傾き − 元の傾き**）を返してください。`index` は 0 から数えます。ほかの値は変わりません。

function: slopeShift
params: { xs: "number[]", ys: "number[]", index: number, newY: number }
returns: number
tolerance: { abs: 1e-8, rel: 1e-8 }

cases:
  - name:
      en: the 7 becomes 9
      ja: 7 が 9 になる
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], index: 3, newY: 9 }
    expect: 0.6
  - name:
      en: the 3 becomes 6
      ja: 3 が 6 になる
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], index: 0, newY: 6 }
    expect: -0.9
  - name:
      en: the 4 becomes 0
      ja: 4 が 0 になる
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], index: 1, newY: 0 }
    expect: 0.4
  - name:
      en: a point at the mean of x
      ja: x の平均にある点
    args: { xs: [1, 2, 3], ys: [2, 3, 7], index: 1, newY: 10 }
    expect: 0
  - name:
      en: the same y twice
      ja: 同じ y が 2 回ある
    args: { xs: [0, 1, 5], ys: [4, 1, 4], index: 2, newY: 6 }
    expect: 0.42857142857142855

buildsOn: [ex09]

hints:
  - en: Fit two lines, one before the change and one after. You can import your `fit` from `./ex09`.
    ja: 変更の前とあとで、直線を 2 回求めます。`./ex09` から `fit` を import して使えます。
  - en: "Assigning an array to another variable does not copy it: both names then mean the same array."
    ja: 配列を別の変数に代入しても、コピーにはなりません。どちらの名前も同じ配列を指します。
  - en: Make a real copy of `ys` (with `slice`, say), change one item of the copy, and subtract the two slopes.
    ja: "`slice` などで `ys` のコピーを作り、コピーの 1 か所だけを書き換えて、2 つの傾きの差を求めます。"

mistakes:
  same-data-twice:
    en: >-
      Your answer is always 0. The usual cause is that both slopes come from the same data: assigning an array
      to a new variable does not copy it, so changing one changes "both". Check that one fit sees the old y,
      and the other sees `newY`.
    ja: 答えがいつも 0 です。よくある原因は、2 つの傾きを同じデータから求めていることです。配列は別の変数に代入してもコピーされず、片方を書き換えると「両方」が変わります。一方は元の y で、もう一方は `newY` で当てはめているか確かめましょう。
  old-minus-new:
    en: You return old slope − new slope. A change is **new − old**, so that it is positive when the slope rises.
    ja: 「元の傾き − 新しい傾き」を返しています。変化量は**新しい値 − 元の値**で、傾きが増えたとき正になります。
  absolute:
    en: You return the size of the change without its sign. When the slope falls, the answer is negative.
    ja: 変化の大きさだけを返していて、符号が消えています。傾きが減ったときの答えは負です。
  new-slope-only:
    en: You return the new slope itself. The task asks how far it has moved from the old slope.
    ja: 新しい傾きそのものを返しています。求めるのは、元の傾きからの変化量です。
  intercept-shift:
    en: You return the change in the intercept `b`. The task asks about the slope `m`.
    ja: 切片 `b` の変化量を返しています。求めるのは傾き `m` の変化量です。
  wrong-point:
    en: >-
      You change a different point from the one at `index`. It counts from 0, just as an array does, so use it
      as it is.
    ja: "`index` とは別の点を書き換えています。`index` は配列と同じく 0 から数えるので、そのまま使えます。"
  added-to-y:
    en: >-
      You treat `newY` as an amount to add. It is the new value itself, so the change in y is `newY` minus the
      old y.
    ja: "`newY` を、y に足す量として扱っています。`newY` は新しい値そのものなので、y の変化量は「`newY` − 元の y」です。"
  point-added:
    en: >-
      You add `newY` as an extra value and keep the old one. It **replaces** the old y, so the number of
      points stays the same.
    ja: 元の値を残したまま、`newY` を追加しています。元の y を**置き換える**ので、点の個数は変わりません。
  x-changed:
    en: You put `newY` into `xs`. The point keeps its x, and only its y changes.
    ja: "`newY` を `xs` に入れています。点の x はそのままで、変わるのは y だけです。"
  replaced-by-value:
    en: >-
      You replace every y that equals the old value. Other points may have the same y, so pick the point by
      its position.
    ja: 元の値と等しい y をすべて置き換えています。ほかの点の y が同じ値のこともあるので、位置（添字）で選びましょう。
  x-on-y:
    en: >-
      Your slope is Sxy / Syy, which predicts x from y. To predict y from x, divide by the spread of **x**.
      Check the denominator and the order of the arguments.
    ja: 傾きが Sxy / Syy になっています。これは y から x を予測する直線の傾きです。x から y を予測するには、**x** のばらつきで割ります。分母と引数の順番を確かめましょう。
  not-centred:
    en: >-
      Your slope is Σxy / Σx², which is right only for a line forced through the origin. Sxy and Sxx measure
      each value from its **mean**.
    ja: 傾きが Σxy / Σx² になっています。これは必ず原点を通る直線の場合の式です。Sxy と Sxx には、それぞれの値から**平均**を引いた偏差を使います。
  fixed-count:
    en: Your code assumes that there are 4 points, as in the example. Take the number of points from the data.
    ja: 点の個数を、例と同じ 4 に決めてしまっています。個数は渡されたデータから求めましょう。
