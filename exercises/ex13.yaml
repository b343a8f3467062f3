# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Fitting a polynomial
  ja: 多項式を当てはめる

lesson:
  en: |
    When the points bend, fit a curve: $y = c_0 + c_1 x + c_2 x^2$. The idea is unchanged: make the sum of
    squared errors least. That gives one normal equation for each coefficient. Each row below is one of them:
    the first says $n c_0 + (\sum x) c_1 + (\sum x^2) c_2 = \sum y$.

    $$
    \begin{bmatrix}
    n & \sum x & \sum x^2 \\
    \sum x & \sum x^2 & \sum x^3 \\
    \sum x^2 & \sum x^3 & \sum x^4
    \end{bmatrix}
    \begin{bmatrix} c_0 \\ c_1 \\ c_2 \end{bmatrix}
    = \begin{bmatrix} \sum y \\ \sum xy \\ \sum x^2 y \end{bmatrix}
    $$

    **Gaussian elimination** solves them. For the points (0, 3), (1, 2), (2, 3) and (3, 6), write down the
    sums with the right-hand side as a last column, and count the rows from 0:

    $$
    \left[\begin{array}{rrr|r} 4 & 6 & 14 & 14 \\ 6 & 14 & 36 & 26 \\ 14 & 36 & 98 & 68 \end{array}\right]
    \to
    \left[\begin{array}{rrr|r} 4 & 6 & 14 & 14 \\ 0 & 5 & 15 & 5 \\ 0 & 15 & 49 & 19 \end{array}\right]
    \to
    \left[\begin{array}{rrr|r} 4 & 6 & 14 & 14 \\ 0 & 5 & 15 & 5 \\ 0 & 0 & 4 & 4 \end{array}\right]
    $$

    1. Clear column 0 below row 0. Take $6/4 = 1.5$ times row 0 from row 1, and $14/4 = 3.5$ times row 0 from
       row 2.
    2. Clear column 1 below row 1. Take $15/5 = 3$ times row 1 from row 2.
    3. Go back up. Row 2 gives $c_2 = 4/4 = 1$, row 1 gives $c_1 = (5 - 15 \cdot 1)/5 = -2$, and row 0 gives
       $c_0 = (14 - 6 \cdot (-2) - 14 \cdot 1)/4 = 3$.

    So $y = x^2 - 2x + 3$. Python's NumPy does this job in `polyfit`, and writes the answer `[1, -2, 3]`.

    **In TypeScript.** One loop inside another fills a matrix, and each row must be a new array. To go
    backwards, count down with `i--`.

    ```ts
    const times: number[][] = [];
    for (let i = 0; i < 3; i++) {
      times.push([]);
      for (let j = 0; j < 3; j++) times[i].push(i * j);
    }
    for (let i = 2; i >= 0; i--) console.log(times[i][2]); // 4, 2, 0
    ```
  ja: |
    点の並びが曲がっているときは、$y = c_0 + c_1 x + c_2 x^2$ のような曲線を当てはめます。誤差の二乗の合計を最小にする、という考え方は同じで、係数と同じ数の正規方程式が得られます。下の 1 行が 1 つの式で、最初の行は $n c_0 + (\sum x) c_1 + (\sum x^2) c_2 = \sum y$ を表します。

    $$
    \begin{bmatrix}
    n & \sum x & \sum x^2 \\
    \sum x & \sum x^2 & \sum x^3 \\
    \sum x^2 & \sum x^3 & \sum x^4
    \end{bmatrix}
    \begin{bmatrix} c_0 \\ c_1 \\ c_2 \end{bmatrix}
    = \begin{bmatrix} \sum y \\ \sum xy \\ \sum x^2 y \end{bmatrix}
    $$

    これを**ガウスの消去法**で解きます。4 点 (0, 3)、(1, 2)、(2, 3)、(3, 6) で合計を求め、右辺を最後の列に並べます。行と列は 0 から数えます。

    $$
    \left[\begin{array}{rrr|r} 4 & 6 & 14 & 14 \\ 6 & 14 & 36 & 26 \\ 14 & 36 & 98 & 68 \end{array}\right]
    \to
    \left[\begin{array}{rrr|r} 4 & 6 & 14 & 14 \\ 0 & 5 & 15 & 5 \\ 0 & 15 & 49 & 19 \end{array}\right]
    \to
    \left[\begin{array}{rrr|r} 4 & 6 & 14 & 14 \\ 0 & 5 & 15 & 5 \\ 0 & 0 & 4 & 4 \end{array}\right]
    $$

    1. 0 行目より下の 0 列目を 0 にします。0 行目の $6/4 = 1.5$ 倍を 1 行目から、$14/4 = 3.5$ 倍を 2 行目から引きます。
    2. 1 行目より下の 1 列目を 0 にします。1 行目の $15/5 = 3$ 倍を 2 行目から引きます。
    3. 下から順に解きます。2 行目から $c_2 = 4/4 = 1$、1 行目から $c_1 = (5 - 15 \cdot 1)/5 = -2$、0 行目から $c_0 = (14 - 6 \cdot (-2) - 14 \cdot 1)/4 = 3$ です。

    答えは $y = x^2 - 2x + 3$ です。Python の NumPy では `polyfit` がこの当てはめを行い、答えを `[1, -2, 3]` と表します。

    **TypeScript では**、ループの中にループを書いて行列を作ります。行は毎回、新しい配列にします。逆順にたどるには `i--` で添字を減らします。

    ```ts
    const times: number[][] = [];
    for (let i = 0; i < 3; i++) {
      times.push([]);
      for (let j = 0; j < 3; j++) times[i].push(i * j);
    }
    for (let i = 2; i >= 0; i--) console.log(times[i][2]); // 4, 2, 0
    ```

task:
  en: |
    Return the `degree + 1` coefficients of the least-squares polynomial, **highest power first** as in
    NumPy: `[2, 0, 5]` means y = 2x² + 5. `degree` is 0, 1, 2 or 3.

    One way is to solve the normal equations, where i and j run from 0 to `degree`:

    - row i, column j of the matrix: $\sum x^{i+j}$
    - row i of the right-hand side: $\sum x^i y$
    - unknown j: the coefficient of $x^j$
  ja: |
    最小二乗法で求めた多項式の係数（`degree + 1` 個）を、NumPy と同じく**次数の高い順**に返してください。`[2, 0, 5]` は y = 2x² + 5 を表します。`degree` は 0、1、2、3 のいずれかです。

    たとえば、次の正規方程式を解けば求まります。i と j は 0 から `degree` までです。

    - 行列の i 行 j 列: $\sum x^{i+j}$
    - 右辺の i 行: $\sum x^i y$
    - j 番目の未知数: $x^j$ の係数

function: polyfit
params: { xs: "number[]", ys: "number[]", degree: number }
returns: "number[]"
tolerance: { abs: 1e-8, rel: 1e-8 }
plot: { x: xs, y: ys, curve: result }

cases:
  - name:
      en: points on y = 2x² + 5
      ja: y = 2x² + 5 の上の点
    args: { xs: [-2, -1, 0, 1, 2], ys: [13, 7, 5, 7, 13], degree: 2 }
    expect: [2, 0, 5]
  - name:
      en: degree 1
      ja: 1 次
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], degree: 1 }
    expect: [1.4, 1.5]
  - name:
      en: degree 0, the mean
      ja: 0 次（平均）
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], degree: 0 }
    expect: [5]
  - name:
      en: a parabola with no bend
      ja: 2 次の係数が 0
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], degree: 2 }
    expect: [0, 1.4, 1.5]
  - name:
      en: a cubic through four points
      ja: 4 点を通る 3 次式
    args: { xs: [2, -1, 0, 1], ys: [7, 3, 4, 6], degree: 3 }
    expect: [-0.3333333333333333, 0.5, 1.8333333333333333, 4]

hints:
  - en: >-
      Split the job in two: build the equations, then solve them. For degree 1 you should get the matrix of
      ex10. A power is written `**`, not `^`.
    ja: 「方程式を作る」と「解く」の 2 つに分けましょう。次数が 1 なら、ex10 と同じ行列になるはずです。累乗は `^` ではなく `**` と書きます。
  - en: >-
      Write a function that solves a system of any size by Gaussian elimination. You will want it again in
      ex14.
    ja: どんな大きさの連立方程式でも解ける関数を、ガウスの消去法で書きましょう。ex14 でも使えます。
  - en: >-
      Take multiples of each row from the rows below it, right-hand side included, until only a triangle is
      left. Then find the unknowns from the last row upwards. They come out lowest power first, so reverse
      them.
    ja: 各行の何倍かを下の行から引き（右辺も一緒に）、行列を三角形にします。次に、最後の行から上へ順に未知数を求めます。解は次数の低い順に並ぶので、最後に逆順にします。

mistakes:
  lowest-power-first:
    en: >-
      Your coefficients are right, but the constant comes first. Like NumPy, return the **highest** power
      first.
    ja: 係数は合っていますが、定数項が先頭になっています。NumPy と同じく、次数の**高い**順に返しましょう。
  degree-ignored:
    en: You always fit a straight line. The number of coefficients, and of equations, is `degree` + 1.
    ja: いつも直線を当てはめています。係数の個数も方程式の数も、`degree` + 1 です。
  one-coefficient-short:
    en: >-
      Your polynomial is one degree too low. Degree 2 has **three** coefficients, because the powers run from
      0 up to and including the degree.
    ja: 多項式の次数が 1 つ低くなっています。0 乗から数えるので、2 次式の係数は **3 つ**です。
  no-constant:
    en: Your polynomial has no constant term, so it is forced through the origin. The powers start at x⁰ = 1.
    ja: 定数項がないため、曲線が必ず原点を通ってしまいます。累乗は x⁰ = 1 から始めましょう。
  degree-zero:
    en: >-
      For degree 0 you fit a line. Degree 0 is a constant: one coefficient. Note that 0 counts as false in a
      condition or before `||`.
    ja: 次数が 0 のときに直線を当てはめています。0 次式は定数で、係数は 1 つです。条件式や `||` の左側では、0 が偽として扱われることに注意しましょう。
  no-back-substitution:
    en: >-
      Your elimination leaves a triangle, but then you read each unknown off the diagonal. Only the last row
      has a single unknown: work upwards from it, putting in the values already found.
    ja: 前進消去のあと、対角成分で割っただけで解としています。未知数が 1 つになっているのは最後の行だけです。そこから上へ、求めた値を代入していきましょう（後退代入）。
  diagonal-only:
    en: >-
      You find each coefficient on its own, by dividing by the matrix's diagonal. Every equation holds all the
      unknowns, so the equations must be solved **together**.
    ja: 右辺を行列の対角成分で割って、係数を 1 つずつ別々に求めています。どの式にもすべての未知数が含まれるので、**連立**して解く必要があります。
  not-solved:
    en: >-
      You return the right-hand side of the normal equations. The coefficients are their **solution**, so one
      step remains.
    ja: 正規方程式の右辺をそのまま返しています。求める係数はこの連立方程式の**解**なので、解く手順がまだ残っています。
  sorted-apart:
    en: >-
      `xs` is sorted but `ys` is not, so the points are paired wrongly. Note that `sort` changes the array it
      is called on. Least squares needs no sorting.
    ja: "`xs` だけを並べ替えたため、x と y の組が崩れています。`sort` は元の配列そのものを書き換えます。最小二乗法に並べ替えは必要ありません。"
  caret:
    en: >-
      In TypeScript `^` is not a power: it is a bit operation (XOR), so `3 ^ 2` is 1. The power operator is
      `**`.
    ja: TypeScript の `^` は累乗ではなくビット演算（XOR）で、`3 ^ 2` は 1 になります。累乗の演算子は `**` です。
  one-point-only:
    en: >-
      Only the last point reaches some of your sums. Every point's term must be **added** to each entry of the
      equations: `=` replaces the total, and `+=` adds to it.
    ja: 最後の 1 点分しか入っていない合計があります。方程式の各成分には、すべての点の項を**足し込み**ます。`=` は上書きで、足し込むのは `+=` です。
  rhs-not-eliminated:
    en: >-
      Your elimination changes the matrix but not the right-hand side. A row is a whole equation: take the
      same multiple from **both** sides, using the factor from before the row changed.
    ja: 消去の途中で、行列だけを書き換えて右辺を変えていません。1 つの行は 1 つの方程式です。行を書き換える前に求めた倍率で、**両辺**に同じ操作をしましょう。
  factor-overwritten:
    en: >-
      Your elimination clears one entry of a row and leaves the other columns as they were. That happens when
      the factor is worked out inside the loop over the columns, from the entry that has just become 0. Store
      it **before** that loop.
    ja: 消去で行の 1 つの成分だけが 0 になり、ほかの列が変わっていません。列のループの中で、0 にしたばかりの成分から倍率を計算し直すとこうなります。倍率はループの**前に**変数へ入れておきましょう。
  wrong-factor:
    en: >-
      Your elimination does not make the entries below the diagonal 0. The factor is the entry to clear
      **divided by** the diagonal entry above it, and that multiple of the upper row is **subtracted**.
    ja: 消去をしても、対角成分の下が 0 になっていません。倍率は「消したい成分 **÷** その上の対角成分」で、上の行にその倍率を掛けたものを**引き**ます。
  rhs-not-swapped:
    en: >-
      When you swap two rows of the matrix, their right-hand sides stay behind. A row is a whole equation, so
      swap those too.
    ja: 行列の行を入れ替えるとき、右辺が元の位置に残っています。1 つの行は 1 つの方程式なので、右辺も一緒に入れ替えましょう。
  back-substitution-short:
    en: >-
      The constant term is always 0, and the other coefficients are right. It is unknown 0, the last to be
      found: check that your loop up the rows goes all the way to row **0**.
    ja: ほかの係数は合っていますが、定数項がいつも 0 です。定数項は 0 番目の未知数で、最後に求まります。下の行からさかのぼるループが **0** 行目まで届いているか確かめましょう。
  back-substitution-formula:
    en: >-
      Your elimination is right, but the way back up is not. In each row, **subtract** the known terms from
      the right-hand side, and then divide **all** that is left by the diagonal entry.
    ja: 消去は合っていますが、後退代入の式が違います。各行で、求まっている項を右辺から**引き**、残り**全体**を対角成分で割ります。
  no-finite-solution:
    en: >-
      Degree 0 is right, but with two equations or more every coefficient is NaN or infinite. Print your
      matrix. If its rows are all alike, elimination divides by 0: `Array(k).fill(Array(k))` puts the **same**
      array in every row, so make each row separately. If the matrix is right, look for an index past the end
      of an array, or a division by an entry already cleared.
    ja: 0 次は合っていますが、方程式が 2 つ以上になると係数がすべて NaN か無限大です。行列を表示してみましょう。どの行も同じなら、消去の途中で 0 で割ることになります。`Array(k).fill(Array(k))` はすべての行に**同じ**配列を入れるので、行は 1 つずつ作りましょう。行列が正しければ、配列の範囲を超えた添字や、0 にした成分での割り算を探しましょう。
  wrong-power:
    en: >-
      Your matrix holds the wrong powers of x. In row i and column j the exponent is the **sum** i + j, and it
      needs brackets: `**` is worked out before `+`.
    ja: 行列に入れる x の指数が違います。i 行 j 列の指数は**和** i + j です。`**` は `+` より先に計算されるので、指数はかっこで囲みましょう。
  wrong-rhs:
    en: >-
      Your right-hand side has the wrong powers of x. Row i holds Σ xⁱ·y, so it starts with Σy, and each row
      has one more factor of x.
    ja: 右辺の x の指数が違います。i 行目は Σ xⁱ·y です。最初の行は Σy で、1 行下がるごとに x が 1 つ多く掛かります。
