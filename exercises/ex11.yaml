# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Fitted values and residuals
  ja: 回帰値と回帰残差

lesson:
  en: |
    The least-squares line's value at an x is the **fitted value** $\hat y$. It estimates $E[Y \mid X]$, the mean score
    of all students who study that long. What is left over, $y - \hat y$, is the **residual**.

    | y | 3 | 4 | 6 | 7 |
    | --- | --: | --: | --: | --: |
    | fitted | 2.9 | 4.3 | 5.7 | 7.1 |
    | residual | 0.1 | −0.3 | 0.3 | −0.1 |

    A residual is not the error term ε. ε is measured from the true line, which nobody can observe; the
    residual is measured from our estimated line, so it only **estimates** ε.

    The residuals always add up to 0 (that is the first normal equation), so we sum their squares: here
    S = 0.2. No other line has a smaller S.

    **In TypeScript.** `map` is a short way to make one array from another. It calls a small function,
    written with `=>`, on each item and its index.

    ```ts
    const prices = [100, 250];
    const counts = [3, 2];
    const costs = prices.map((price, i) => price * counts[i]);
    console.log(costs); // [300, 500]
    ```
  ja: |
    最小二乗法で求めた直線の、ある x での値を**回帰値** $\hat y$ といいます。回帰値は $E[Y \mid X]$、つまりその時間だけ勉強した学生全体の点数の平均の推定値です。残りの $y - \hat y$ を**回帰残差**といいます。

    | y | 3 | 4 | 6 | 7 |
    | --- | --: | --: | --: | --: |
    | 回帰値 | 2.9 | 4.3 | 5.7 | 7.1 |
    | 回帰残差 | 0.1 | −0.3 | 0.3 | −0.1 |

    回帰残差は、誤差項 ε そのものではありません。ε は真の直線からのずれで、観測できません。回帰残差は推定した直線からのずれで、ε の**推定値**です。

    回帰残差の合計は必ず 0 になります（正規方程式の 1 つ目の式です）。そこで二乗の合計 S を使います。この例では S = 0.2 で、S がこれより小さくなる直線はありません。

    **TypeScript では**、`map` を使うと、配列から別の配列を短く作れます。`=>` で書いた小さな関数が、要素とその添字を順に受け取ります。

    ```ts
    const prices = [100, 250];
    const counts = [3, 2];
    const costs = prices.map((price, i) => price * counts[i]);
    console.log(costs); // [300, 500]
    ```

task:
  en: |
    Fit the least-squares line to the points, as in ex09, and return:

    - `fitted`: the line's value at each x, in the order of `xs`
    - `residuals`: actual − fitted for each point
    - `sse`: S, the **sum** of the squared residuals
  ja: |
    ex09 と同じように最小二乗法で直線を求め、次の 3 つを持つオブジェクトを返してください。

    - `fitted`: それぞれの x での回帰値（`xs` と同じ順）
    - `residuals`: 各点の回帰残差（実測値 − 回帰値）
    - `sse`: 回帰残差の二乗の**合計** S

function: residualReport
params: { xs: "number[]", ys: "number[]" }
returns: "{ fitted: number[]; residuals: number[]; sse: number }"
tolerance: { abs: 1e-8, rel: 1e-8 }
plot: { x: xs, y: ys, through: result.fitted }

cases:
  - name:
      en: the four students
      ja: 4 人の学生
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7] }
    expect: { fitted: [2.9, 4.3, 5.7, 7.1], residuals: [0.1, -0.3, 0.3, -0.1], sse: 0.2 }
  - name:
      en: two points
      ja: 点が 2 つ
    args: { xs: [3, -1], ys: [-2, 6] }
    expect: { fitted: [-2, 6], residuals: [0, 0], sse: 0 }
  - name:
      en: the same x twice
      ja: 同じ x が 2 回ある
    args: { xs: [2, 0, 2], ys: [9, 1, 4] }
    expect: { fitted: [6.5, 1, 6.5], residuals: [2.5, 0, -2.5], sse: 12.5 }

buildsOn: [ex01, ex02, ex09]

hints:
  - en: This time no line is given, so find it first. You can import your `fit` from `./ex09`.
    ja: 今回は直線が与えられないので、まず直線を求めます。`./ex09` から `fit` を import して使えます。
  - en: Fitted values are that line's predictions (ex01), and residuals are its errors (ex02).
    ja: 回帰値はその直線の予測値（ex01）、回帰残差はその直線の誤差（ex02）です。
  - en: For `sse`, square each residual and add them up. Unlike the MSE, it is not divided by anything.
    ja: "`sse` は、回帰残差を 1 つずつ二乗して足したものです。平均二乗誤差と違って、割り算はしません。"

mistakes:
  fitted-minus-actual:
    en: >-
      Your residuals are fitted − actual, so their signs are flipped. A residual is **actual − fitted**:
      positive for a point above the line.
    ja: 回帰残差が「回帰値 − 実測値」になっていて、符号が逆です。回帰残差は**実測値 − 回帰値**で、点が直線より上にあるとき正になります。
  residuals-lose-sign:
    en: >-
      Your `residuals` are squared or made absolute, so they have lost their signs. Keep them as they are, and
      square them only for `sse`.
    ja: "`residuals` が二乗や絶対値になっていて、符号が消えています。回帰残差はそのまま返し、二乗は `sse` の計算にだけ使いましょう。"
  mean-not-sum:
    en: You divide the squared residuals by a count, as for the MSE. `sse` is their plain **sum**.
    ja: 平均二乗誤差のように、二乗の合計を個数で割っています。`sse` は**合計**そのものです。
  not-squared:
    en: >-
      Your `sse` is always about 0. Residuals cancel exactly when they are added before being squared. Check
      that each one is squared, and that the square really is added to the total that you return.
    ja: "`sse` がいつもほぼ 0 です。残差は、二乗する前に足すとちょうど打ち消し合います。1 つずつ二乗しているか、その値を返す合計に足し込んでいるかを確かめましょう。"
  absolute:
    en: Your `sse` adds the residuals' absolute values. Least squares is about the sum of their **squares**.
    ja: "`sse` が回帰残差の絶対値の合計になっています。最小二乗法で使うのは**二乗**の合計です。"
  square-root:
    en: You take the square root of S. `sse` is the sum of the squares itself.
    ja: S の平方根を取っています。`sse` は二乗の合計そのものです。
  around-the-mean:
    en: >-
      You measure distances from the mean ȳ. A residual is the distance from the actual y to that point's own
      **fitted value**.
    ja: 平均 ȳ からのずれを測っています。回帰残差は、実測値と、その点の**回帰値**との差です。
  caret:
    en: >-
      In TypeScript `^` is not a power: it is a bit operation (XOR), so `3 ^ 2` is 1. The power operator is
      `**`.
    ja: TypeScript の `^` は累乗ではなくビット演算（XOR）で、`3 ^ 2` は 1 になります。累乗の演算子は `**` です。
  one-point-only:
    en: >-
      Only one point reaches your total. Each term must be **added** to the total (`=` replaces it), and the
      function should return only after the loop has ended.
    ja: 合計に 1 点分しか入っていません。各項は合計に**足し込み**（`=` では上書きされます）、ループが終わってから結果を返しましょう。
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
  fixed-count:
    en: Your code assumes that there are 4 points, as in the example. Take the number of points from the data.
    ja: 点の個数を、例と同じ 4 に決めてしまっています。個数は渡されたデータから求めましょう。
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
