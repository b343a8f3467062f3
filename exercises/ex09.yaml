# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: The least-squares formula
  ja: 最小二乗法の公式

lesson:
  en: |
    At the bottom of the bowl the ground is level: both partial derivatives are 0. Solving those two
    equations gives the best line at once, with no learning rate and no steps.

    Our four students have the means $\bar x = 2.5$ and $\bar y = 5$.

    | x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | $x - \bar x$ | −1.5 | −0.5 | 0.5 | 1.5 |
    | $y - \bar y$ | −2 | −1 | 1 | 2 |

    $$
    \begin{aligned}
    \mathrm{Sxy} &= \sum (x - \bar x)(y - \bar y) = 3 + 0.5 + 0.5 + 3 = 7 \\
    \mathrm{Sxx} &= \sum (x - \bar x)^2 = 2.25 + 0.25 + 0.25 + 2.25 = 5
    \end{aligned}
    $$

    So $m = 7 / 5 = 1.4$. The line passes through $(\bar x, \bar y)$, so $b = 5 - 1.4 \cdot 2.5 = 1.5$. This is the very line
    that descent reached, and it predicts 8.5 for five hours of study.

    If all x are equal, Sxx is 0: the data cannot say how y changes with x.

    **In TypeScript.** When there is no answer to give, `throw` stops the function with an error.

    ```ts
    function sideOf(area: number): number {
      if (area < 0) throw new Error('An area cannot be negative');
      return Math.sqrt(area);
    }
    ```
  ja: |
    おわんの底は平らで、2 つの偏微分がどちらも 0 になります。この 2 つの式を解けば、学習率も繰り返しも使わずに、最良の直線が一度に求まります。

    4 人の例では、平均は $\bar x = 2.5$、$\bar y = 5$ です。

    | x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | $x - \bar x$ | −1.5 | −0.5 | 0.5 | 1.5 |
    | $y - \bar y$ | −2 | −1 | 1 | 2 |

    $$
    \begin{aligned}
    \mathrm{Sxy} &= \sum (x - \bar x)(y - \bar y) = 3 + 0.5 + 0.5 + 3 = 7 \\
    \mathrm{Sxx} &= \sum (x - \bar x)^2 = 2.25 + 0.25 + 0.25 + 2.25 = 5
    \end{aligned}
    $$

    傾きは $m = 7 / 5 = 1.4$ です。直線は点 $(\bar x, \bar y)$ を通るので、切片は $b = 5 - 1.4 \cdot 2.5 = 1.5$ です。勾配降下法でたどり着いたのと同じ直線で、5 時間勉強したときの予測値は 8.5 になります。

    x がすべて同じ値だと Sxx は 0 です。そのようなデータからは、x によって y がどう変わるかはわかりません。

    **TypeScript では**、答えが決まらないときに `throw` で例外を投げると、関数はそこで止まります。

    ```ts
    function sideOf(area: number): number {
      if (area < 0) throw new Error('面積が負です');
      return Math.sqrt(area);
    }
    ```

task:
  en: |
    Return the least-squares line `{ m, b }`. $\bar x$ and $\bar y$ are the means of `xs` and `ys`.

    $$
    \begin{aligned}
    \mathrm{Sxy} &= \sum (x - \bar x)(y - \bar y) \\
    \mathrm{Sxx} &= \sum (x - \bar x)^2 \\
    m &= \frac{\mathrm{Sxy}}{\mathrm{Sxx}} \\
    b &= \bar y - m \cdot \bar x
    \end{aligned}
    $$

    If all x are equal (a single point too), no line is best: **throw** an error.
  ja: |
    最小二乗法で求めた直線 `{ m, b }` を返してください。$\bar x$ と $\bar y$ は、`xs` と `ys` の平均です。

    $$
    \begin{aligned}
    \mathrm{Sxy} &= \sum (x - \bar x)(y - \bar y) \\
    \mathrm{Sxx} &= \sum (x - \bar x)^2 \\
    m &= \frac{\mathrm{Sxy}}{\mathrm{Sxx}} \\
    b &= \bar y - m \cdot \bar x
    \end{aligned}
    $$

    x がすべて同じ値のとき（点が 1 つのときも含みます）は直線が決まらないので、**例外を投げて**ください（`throw`）。

function: fit
params: { xs: "number[]", ys: "number[]" }
returns: "{ m: number; b: number }"
tolerance: { abs: 1e-8, rel: 1e-8 }
plot: { x: xs, y: ys, curve: [result.m, result.b] }

cases:
  - name:
      en: the four students
      ja: 4 人の学生
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7] }
    expect: { m: 1.4, b: 1.5 }
  - name:
      en: two points
      ja: 点が 2 つ
    args: { xs: [3, -1], ys: [-2, 6] }
    expect: { m: -2, b: 4 }
  - name:
      en: all x are equal
      ja: x がすべて同じ
    args: { xs: [2, 2, 2, 2], ys: [3, 4, 6, 7] }
    throws: true
  - name:
      en: a single point
      ja: 点が 1 つ
    args: { xs: [3], ys: [5] }
    throws: true
  - name:
      en: all x but one are equal
      ja: x が 1 つだけ違う
    args: { xs: [2, 2, 5, 2], ys: [1, 2, 3, 3] }
    expect: { m: 0.3333333333333333, b: 1.3333333333333333 }
  - name:
      en: no trend
      ja: 傾きが 0
    args: { xs: [-1, 0, 1], ys: [2, 5, 2] }
    expect: { m: 0, b: 3 }
  - name:
      en: x close together
      ja: x の間隔がせまい
    args: { xs: [0.1, 0.2, 0.4], ys: [1, 3, 4] }
    expect: { m: 9.285714285714286, b: 0.5 }

hints:
  - en: "Work in stages: the two means, then Sxy and Sxx, then m, then b."
    ja: 順番に求めましょう。2 つの平均、Sxy と Sxx、m、最後に b です。
  - en: Sxy and Sxx need the finished means, so they take a second pass over the points.
    ja: Sxy と Sxx には計算し終えた平均が必要です。平均を求めたあと、もう一度すべての点を見ます。
  - en: >-
      Dividing by 0 raises no error in TypeScript: it quietly gives NaN or Infinity. Test for that situation
      before you divide, and `throw` an error yourself.
    ja: TypeScript では、0 で割ってもエラーにならず、NaN や Infinity になるだけです。割る前に調べて、自分で `throw` しましょう。

mistakes:
  no-throw:
    en: >-
      Your lines are right, but when all x are equal you return a value instead of throwing. Sxx is then 0,
      and dividing by 0 raises no error in TypeScript, so test for it and `throw` one yourself.
    ja: 直線は合っていますが、x がすべて同じときに、例外を投げずに値を返しています。このとき Sxx は 0 ですが、TypeScript では 0 で割ってもエラーになりません。自分で調べて `throw` しましょう。
  throws-too-often:
    en: >-
      You throw when only **some** x are equal. Repeated x are fine: a line can be fitted as long as one x
      differs from the rest.
    ja: "**一部**の x が同じだけでも例外を投げています。x に重複があっても、違う値が 1 つでもあれば直線は決まります。"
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
  intercept-sign:
    en: >-
      Your slope is right, but a sign in the intercept is wrong. The line passes through (x̄, ȳ), so ȳ =
      m·x̄ + b: solve that for b once more.
    ja: 傾きは合っていますが、切片の式の符号が違います。直線は点 (x̄, ȳ) を通るので ȳ = m·x̄ + b です。これをもう一度 b について解いてみましょう。
  m-b-swapped:
    en: >-
      The slope and the intercept have changed places. `m` is the slope, which multiplies x, and `b` is the
      intercept.
    ja: 傾きと切片が入れ替わっています。x に掛かる傾きが `m`、切片が `b` です。
  slope-inverted:
    en: >-
      Your slope is upside down: Sxx / Sxy. A slope is a change in y for each unit of x, so the sum that holds
      y goes on top.
    ja: 傾きの分子と分母が逆で、Sxx / Sxy になっています。傾きは x あたりの y の変化なので、y を含むほうが分子です。
  mixed-divisors:
    en: >-
      The top and the bottom of your slope are not divided by the same count. Divide both by n, both by n − 1,
      or neither: only then does the divisor cancel.
    ja: 傾きの分子と分母を、同じ数で割っていません。両方を n で割るか、両方を n − 1 で割るか、どちらも割らないかにそろえると、約分されて正しい値になります。
  missing-n:
    en: >-
      Your slope is (Σxy − Σx·Σy) / (Σx² − (Σx)²), which has lost its n. In raw sums, Sxy is Σxy − Σx·Σy / n,
      and Sxx is built the same way.
    ja: 傾きが (Σxy − Σx·Σy) / (Σx² − (Σx)²) になっていて、n が抜けています。合計だけで書くと Sxy は Σxy − Σx·Σy / n で、Sxx も同じ形です。
  means-swapped:
    en: >-
      Your slope is right, but x̄ and ȳ have changed places in the intercept. The intercept is a height, so it
      starts from ȳ.
    ja: 傾きは合っていますが、切片の式で x̄ と ȳ が入れ替わっています。切片は高さなので、ȳ から引いて求めます。
  intercept-from-sums:
    en: >-
      Your slope is right, but the intercept uses a sum where it needs a mean. Both Σy and Σx must be divided
      by n, so check your brackets too.
    ja: 傾きは合っていますが、切片の式で、平均のかわりに合計を使っています。Σy と Σx の両方を n で割ります。かっこの位置も確かめましょう。
  caret:
    en: >-
      In TypeScript `^` is not a power: it is a bit operation (XOR), so `3 ^ 2` is 1. The power operator is
      `**`.
    ja: TypeScript の `^` は累乗ではなくビット演算（XOR）で、`3 ^ 2` は 1 になります。累乗の演算子は `**` です。
  fixed-count:
    en: Your code assumes that there are 4 points, as in the example. Take the number of points from the data.
    ja: 点の個数を、例と同じ 4 に決めてしまっています。個数は渡されたデータから求めましょう。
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
  one-point-only:
    en: >-
      Only one point reaches your total. Each term must be **added** to the total (`=` replaces it), and the
      function should return only after the loop has ended.
    ja: 合計に 1 点分しか入っていません。各項は合計に**足し込み**（`=` では上書きされます）、ループが終わってから結果を返しましょう。
  skips-a-point:
    en: >-
      The first or the last point is left out. An array's indexes run from 0 to its length − 1, so check where
      your loop starts and stops.
    ja: 最初か最後の点が抜けています。配列の添字は 0 から「長さ − 1」までです。ループの始まりと終わりを確かめましょう。
  reduce-no-start:
    en: >-
      A total starts from an array's first item as it stands, not squared or multiplied like the rest.
      `reduce` does this when it has no initial value: give it 0 as its second argument.
    ja: 合計の最初の項だけ、二乗や掛け算をしないまま配列の先頭の値が使われています。`reduce` に初期値を渡さないとこうなります。第 2 引数に 0 を渡しましょう。
  throws-on-flat:
    en: >-
      You throw when the slope is 0. A flat line is a proper answer: Sxy may be 0, and only an Sxx of 0 leaves
      no line.
    ja: 傾きが 0 のときにも例外を投げています。水平な直線も正しい答えです。Sxy は 0 でもかまいません。直線が決まらないのは Sxx が 0 のときだけです。
  not-squared:
    en: >-
      Your Sxx is 0, or nearly, even when the x differ. Deviations from the mean cancel when they are added as
      they are, so **square** each one first.
    ja: x がばらついていても、Sxx がほぼ 0 になっています。平均からの偏差はそのまま足すと打ち消し合うので、1 つずつ**二乗**してから足しましょう。
  sums-for-means:
    en: >-
      Your x̄ and ȳ are sums. A mean is the sum **divided** by the number of points.
    ja: x̄ と ȳ が合計のままです。平均は、合計を点の個数で**割った**値です。
  one-mean-twice:
    en: >-
      Your slope is right, but the intercept uses the same mean for x̄ and ȳ. Check that one comes from `xs`
      and the other from `ys`.
    ja: 傾きは合っていますが、切片の式で x̄ と ȳ に同じ平均を使っています。それぞれ `xs` と `ys` から求めているか確かめましょう。
  intercept-formula:
    en: >-
      Your slope is right, but the intercept does not take m·x̄ from ȳ. Multiply x̄ by the slope **first**,
      and then subtract.
    ja: 傾きは合っていますが、切片の式が、ȳ から m·x̄ を引く形になっていません。**先に** x̄ に傾きを掛け、それから引きましょう。
