# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: The normal equations
  ja: 正規方程式

lesson:
  en: |
    Statistics writes the same problem as a model:

    $$Y = \beta_1 + \beta_2 \cdot X + \varepsilon$$

    The intercept β₁ and the slope β₂ are the unknown **population regression coefficients**, and the error
    term ε is whatever X does not explain. $S = \sum \varepsilon^2$ measures that unexplained part. It is
    least where both partial derivatives are 0:

    $$
    \begin{aligned}
    \frac{\partial S}{\partial \beta_1} &= -2 \sum (Y - \beta_1 - \beta_2 \cdot X) = 0 \\
    \frac{\partial S}{\partial \beta_2} &= -2 \sum (Y - \beta_1 - \beta_2 \cdot X) \cdot X = 0
    \end{aligned}
    $$

    Tidied up, these are the **normal equations**. For our four students:

    $$
    \begin{aligned}
    4 \beta_1 + 10 \beta_2 &= 20 \\
    10 \beta_1 + 30 \beta_2 &= 57
    \end{aligned}
    $$

    Their solution, 1.5 and 1.4, gives the **sample regression coefficients**, our estimates of β₁ and β₂.
    The line that they make is the sample regression line.

    **In TypeScript.** A **matrix** is a table of numbers, kept as an array of its rows.

    ```ts
    const grid = [[1, 2, 3], [4, 5, 6]];
    console.log(grid[1][0]); // 4: row 1, column 0
    ```
  ja: |
    統計学では、同じ問題を次のモデルで表します。

    $$Y = \beta_1 + \beta_2 \cdot X + \varepsilon$$

    切片 β₁ と傾き β₂ は未知の**母回帰係数**で、誤差項 ε は X では説明できない部分です。その大きさを表すのが $S = \sum \varepsilon^2$ です。S が最小になるのは、2 つの偏微分が 0 になるときです。

    $$
    \begin{aligned}
    \frac{\partial S}{\partial \beta_1} &= -2 \sum (Y - \beta_1 - \beta_2 \cdot X) = 0 \\
    \frac{\partial S}{\partial \beta_2} &= -2 \sum (Y - \beta_1 - \beta_2 \cdot X) \cdot X = 0
    \end{aligned}
    $$

    これを整理したものが**正規方程式**です。4 人の例では次のようになります。

    $$
    \begin{aligned}
    4 \beta_1 + 10 \beta_2 &= 20 \\
    10 \beta_1 + 30 \beta_2 &= 57
    \end{aligned}
    $$

    解の 1.5 と 1.4 は β₁ と β₂ の推定値で、**標本回帰係数**といいます。この係数で決まる直線が標本回帰直線です。

    **TypeScript では**、数を縦横に並べた**行列**を、行の配列として表します。

    ```ts
    const grid = [[1, 2, 3], [4, 5, 6]];
    console.log(grid[1][0]); // 4（1 行 0 列）
    ```

task:
  en: |
    Build and solve the normal equations of the n points.

    $$
    \begin{aligned}
    n \cdot \text{intercept} + \left(\sum x\right) \cdot \text{slope} &= \sum y \\
    \left(\sum x\right) \cdot \text{intercept} + \left(\sum x^2\right) \cdot \text{slope} &= \sum xy
    \end{aligned}
    $$

    Return an object with three fields:

    - `matrix`: `[[n, Σx], [Σx, Σx²]]`
    - `rhs`: `[Σy, Σxy]`
    - `solution`: `[intercept, slope]`, in that order
  ja: |
    n 個の点について正規方程式を作り、解いてください。

    $$
    \begin{aligned}
    n \cdot \text{切片} + \left(\sum x\right) \cdot \text{傾き} &= \sum y \\
    \left(\sum x\right) \cdot \text{切片} + \left(\sum x^2\right) \cdot \text{傾き} &= \sum xy
    \end{aligned}
    $$

    次の 3 つを持つオブジェクトを返します。

    - `matrix`: `[[n, Σx], [Σx, Σx²]]`
    - `rhs`: `[Σy, Σxy]`
    - `solution`: `[切片, 傾き]`（この順）

function: normalEquations
params: { xs: "number[]", ys: "number[]" }
returns: "{ matrix: number[][]; rhs: number[]; solution: number[] }"
tolerance: { abs: 1e-8, rel: 1e-8 }
plot: { x: xs, y: ys, curve: [result.solution.1, result.solution.0] }

cases:
  - name:
      en: the four students
      ja: 4 人の学生
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7] }
    expect: { matrix: [[4, 10], [10, 30]], rhs: [20, 57], solution: [1.5, 1.4] }
  - name:
      en: two points
      ja: 点が 2 つ
    args: { xs: [3, -1], ys: [-2, 6] }
    expect: { matrix: [[2, 2], [2, 10]], rhs: [4, -12], solution: [4, -2] }
  - name:
      en: x that add up to 0
      ja: x の合計が 0
    args: { xs: [1, -2, 1], ys: [2, 1, 2] }
    expect: { matrix: [[3, 0], [0, 6]], rhs: [5, 2], solution: [1.6666666666666667, 0.3333333333333333] }

hints:
  - en: "Apart from n you need four sums: Σx, Σx², Σy and Σxy. One loop can fill them all."
    ja: n のほかに必要なのは、Σx、Σx²、Σy、Σxy の 4 つの合計です。1 つのループで全部求められます。
  - en: Solve the lesson's two equations on paper, and note which steps you take.
    ja: 解説の連立方程式を紙の上で解き、どんな手順を踏んだか書き出してみましょう。
  - en: >-
      By Cramer's rule, p·u + q·v = e and r·u + s·v = f have the solution u = (e·s − q·f) / D and v = (p·f −
      e·r) / D, where D = p·s − q·r.
    ja: クラメルの公式によると、p·u + q·v = e と r·u + s·v = f の解は u = (e·s − q·f) / D、v = (p·f − e·r) / D です。ここで D = p·s − q·r です。

mistakes:
  slope-first:
    en: >-
      Your solution is `[slope, intercept]`. The unknowns follow the matrix's columns, so the intercept β₁
      comes first and the slope β₂ second.
    ja: 解が `[傾き, 切片]` の順になっています。未知数は行列の列と同じ順なので、切片 β₁ が先、傾き β₂ があとです。
  solution-as-line:
    en: >-
      Your numbers are right, but `solution` is an object `{ m, b }`. Here it is an array:
      `[intercept, slope]`.
    ja: 値は合っていますが、`solution` がオブジェクト `{ m, b }` になっています。ここでは配列 `[切片, 傾き]` を返します。
  determinant-sign:
    en: >-
      Your equations are right, but both numbers of the solution have the wrong sign. A subtraction is the
      wrong way round: a determinant is the main diagonal's product minus the other diagonal's.
    ja: 方程式は合っていますが、解の符号が両方とも逆です。引き算の順番を確かめましょう。行列式は「左上 × 右下」から「右上 × 左下」を引いたものです。
  not-divided:
    en: >-
      Your equations are right, but the solution is too large by a factor of the determinant. Cramer's rule
      and the inverse matrix both end by dividing by it.
    ja: 方程式は合っていますが、解が行列式の分だけ倍になっています。クラメルの公式でも逆行列でも、最後に行列式で割ります。
  diagonal-only:
    en: >-
      You find each coefficient on its own, by dividing by the matrix's diagonal. Every equation holds all the
      unknowns, so the equations must be solved **together**.
    ja: 右辺を行列の対角成分で割って、係数を 1 つずつ別々に求めています。どの式にもすべての未知数が含まれるので、**連立**して解く必要があります。
  flat-matrix:
    en: >-
      Your `matrix` is one flat array of four numbers. It should be an array of two rows, each an array of two
      numbers.
    ja: "`matrix` が、4 つの数を並べただけの配列になっています。2 つの数からなる行を 2 つ並べた、配列の配列にしましょう。"
  equations-reordered:
    en: >-
      The sums are right, but in the wrong places. The first equation is the intercept's: its row starts with
      n, and its right-hand side is Σy.
    ja: 合計の値は合っていますが、置く位置が違います。1 つ目は切片についての式で、行は n から始まり、右辺は Σy です。
  square-of-sum:
    en: "You use (Σx)² where the matrix needs Σx². Square each x and then add: for 1 and 2 that is 5, not 9."
    ja: Σx² のところに (Σx)² を使っています。x を 1 つずつ二乗してから足します。x が 1 と 2 なら、9 ではなく 5 です。
  product-of-sums:
    en: You use Σx · Σy where the right-hand side needs Σxy. Multiply each x by its own y, and then add.
    ja: Σxy のところに Σx · Σy を使っています。点ごとに x と y を掛けてから足します。
  means-not-sums:
    en: >-
      Your equations are divided through by n. The solution stays the same, but `matrix` and `rhs` should hold
      the plain sums.
    ja: 方程式の両辺を n で割っています。解は変わりませんが、`matrix` と `rhs` には合計をそのまま入れましょう。
  fixed-count:
    en: >-
      The top left of your matrix is a fixed number. It is a 1 added for every point, so it is the number of
      points, n.
    ja: 行列の左上が決まった数になっています。ここは点ごとに 1 を足したもの、つまり点の個数 n です。
  x-on-y:
    en: >-
      `xs` and `ys` have changed places. The matrix is built from x alone, and y appears only on the
      right-hand side.
    ja: "`xs` と `ys` が入れ替わっています。行列は x だけから作り、y は右辺にだけ現れます。"
  caret:
    en: >-
      In TypeScript `^` is not a power: it is a bit operation (XOR), so `3 ^ 2` is 1. The power operator is
      `**`.
    ja: TypeScript の `^` は累乗ではなくビット演算（XOR）で、`3 ^ 2` は 1 になります。累乗の演算子は `**` です。
  not-centred:
    en: >-
      Your slope is Σxy / Σx², which is right only for a line forced through the origin. Sxy and Sxx measure
      each value from its **mean**.
    ja: 傾きが Σxy / Σx² になっています。これは必ず原点を通る直線の場合の式です。Sxy と Sxx には、それぞれの値から**平均**を引いた偏差を使います。
  slope-inverted:
    en: >-
      Your slope is upside down: Sxx / Sxy. A slope is a change in y for each unit of x, so the sum that holds
      y goes on top.
    ja: 傾きの分子と分母が逆で、Sxx / Sxy になっています。傾きは x あたりの y の変化なので、y を含むほうが分子です。
  intercept-sign:
    en: >-
      Your slope is right, but a sign in the intercept is wrong. The line passes through (x̄, ȳ), so ȳ =
      m·x̄ + b: solve that for b once more.
    ja: 傾きは合っていますが、切片の式の符号が違います。直線は点 (x̄, ȳ) を通るので ȳ = m·x̄ + b です。これをもう一度 b について解いてみましょう。
  intercept-from-sums:
    en: >-
      Your slope is right, but the intercept uses a sum where it needs a mean. Both Σy and Σx must be divided
      by n, so check your brackets too.
    ja: 傾きは合っていますが、切片の式で、平均のかわりに合計を使っています。Σy と Σx の両方を n で割ります。かっこの位置も確かめましょう。
  reduce-no-start:
    en: >-
      A total starts from an array's first item as it stands, not squared or multiplied like the rest.
      `reduce` does this when it has no initial value: give it 0 as its second argument.
    ja: 合計の最初の項だけ、二乗や掛け算をしないまま配列の先頭の値が使われています。`reduce` に初期値を渡さないとこうなります。第 2 引数に 0 を渡しましょう。
  slope-sign:
    en: >-
      Your equations are right, but the slope has the wrong sign. One subtraction is the wrong way round, in
      its numerator or in the determinant.
    ja: 方程式は合っていますが、傾きの符号が逆です。分子か行列式のどちらかで、引き算の順序が逆になっています。
  misplaced-brackets:
    en: >-
      Your equations are right, but only a part of a numerator is divided by the determinant. `/` is worked
      out before `-`, so the **whole** numerator needs brackets.
    ja: 方程式は合っていますが、分子の一部だけを行列式で割っています。`/` は `-` より先に計算されるので、分子の**全体**をかっこで囲みましょう。
  centred-sums:
    en: >-
      Your equations hold a sum of deviations from the mean, like Sxx in ex09. The normal equations use the
      **plain** sums Σx² and Σxy, with no mean taken away.
    ja: 方程式に、ex09 の Sxx のような、平均からの偏差の和が入っています。正規方程式に使うのは、平均を引かない**そのままの**和 Σx² と Σxy です。
