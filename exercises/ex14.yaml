# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Multiple regression
  ja: 重回帰

lesson:
  en: |
    A score may depend on hours of sleep as well as hours of study. **Multiple regression** gives each input
    its own coefficient:

    $$y = c_0 + c_1 \cdot \text{study} + c_2 \cdot \text{sleep}$$

    Each coefficient is the effect of its input **with the others held fixed**. Inputs tend to move
    together, so fitting one line for each input would count their shared effect twice. They must be fitted
    all at once.

    Think of the intercept as the coefficient of an input that is always 1. The normal equations then have
    the same shape as for a polynomial, whose inputs were simply 1, x and x².

    Call the inputs z. Our four students also told us how long they slept:

    | student | A | B | C | D |
    | --- | --: | --: | --: | --: |
    | $z_0$ (always 1) | 1 | 1 | 1 | 1 |
    | $z_1$ (study) | 1 | 2 | 3 | 4 |
    | $z_2$ (sleep) | 6 | 6 | 8 | 8 |
    | $y$ (score) | 3 | 4 | 6 | 7 |

    Row j, column k of the matrix is $\sum z_j z_k$: for example, $\sum z_1 z_2 = 6 + 12 + 24 + 32 = 74$. The
    last column is $\sum z_j y$. Eliminate as in ex13:

    $$
    \left[\begin{array}{rrr|r} 4 & 10 & 28 & 20 \\ 10 & 30 & 74 & 57 \\ 28 & 74 & 200 & 146 \end{array}\right]
    \to
    \left[\begin{array}{rrr|r} 4 & 10 & 28 & 20 \\ 0 & 5 & 4 & 7 \\ 0 & 0 & 0.8 & 0.4 \end{array}\right]
    $$

    1. Take 2.5 times row 0 from row 1, and 7 times row 0 from row 2, which leaves 0, 4, 4 and 6 there.
    2. Take 0.8 times row 1 from row 2.
    3. Go back up: $c_2 = 0.4/0.8 = 0.5$, $c_1 = (7 - 4 \cdot 0.5)/5 = 1$ and
       $c_0 = (20 - 10 \cdot 1 - 28 \cdot 0.5)/4 = -1$.

    An hour of study is now worth 1, not 1.4: those who studied more also slept more.

    **In TypeScript.** `...` spreads an array's items into a new array. To reuse your elimination, put
    `export` before its function in ex13, and import it from `./ex13`.

    ```ts
    const middle = [5, 6];
    console.log([4, ...middle, 7]); // [4, 5, 6, 7]
    ```
  ja: |
    点数は、勉強時間だけでなく睡眠時間にも左右されるかもしれません。**重回帰**では、説明変数のそれぞれに係数を付けます。

    $$y = c_0 + c_1 \cdot \text{勉強時間} + c_2 \cdot \text{睡眠時間}$$

    それぞれの係数は、**ほかの変数を固定したとき**の効果を表します。説明変数どうしは連動することが多いので、変数ごとに別々の直線を当てはめると、共通する効果を二重に数えてしまいます。係数はまとめて求める必要があります。

    切片は「いつも 1 である変数」の係数と考えます。すると正規方程式は、多項式のときと同じ形になります。多項式は、1、x、x² を説明変数にした重回帰だったのです。

    説明変数を z と書きます。4 人の学生に、睡眠時間も聞いてみました。

    | 学生 | A | B | C | D |
    | --- | --: | --: | --: | --: |
    | $z_0$（いつも 1） | 1 | 1 | 1 | 1 |
    | $z_1$（勉強時間） | 1 | 2 | 3 | 4 |
    | $z_2$（睡眠時間） | 6 | 6 | 8 | 8 |
    | $y$（点数） | 3 | 4 | 6 | 7 |

    行列の j 行 k 列は $\sum z_j z_k$ で、たとえば $\sum z_1 z_2 = 6 + 12 + 24 + 32 = 74$ です。最後の列は $\sum z_j y$ です。ex13 と同じように消去します。

    $$
    \left[\begin{array}{rrr|r} 4 & 10 & 28 & 20 \\ 10 & 30 & 74 & 57 \\ 28 & 74 & 200 & 146 \end{array}\right]
    \to
    \left[\begin{array}{rrr|r} 4 & 10 & 28 & 20 \\ 0 & 5 & 4 & 7 \\ 0 & 0 & 0.8 & 0.4 \end{array}\right]
    $$

    1. 0 行目の 2.5 倍を 1 行目から、7 倍を 2 行目から引きます。2 行目は 0、4、4、6 になります。
    2. 1 行目の 0.8 倍を 2 行目から引きます。
    3. 下から順に解くと、$c_2 = 0.4/0.8 = 0.5$、$c_1 = (7 - 4 \cdot 0.5)/5 = 1$、$c_0 = (20 - 10 \cdot 1 - 28 \cdot 0.5)/4 = -1$ です。

    勉強 1 時間あたりの効果は、1.4 ではなく 1 になりました。よく勉強した学生は、よく眠ってもいたからです。

    **TypeScript では**、`...` で配列の要素を新しい配列の中に展開できます。ex13 の消去法は、その関数に `export` を付ければ、`./ex13` から import して使えます。

    ```ts
    const middle = [5, 6];
    console.log([4, ...middle, 7]); // [4, 5, 6, 7]
    ```

task:
  en: |
    `rows[i]` holds the inputs (1 to 4 columns) that go with `ys[i]`. Return the least-squares coefficients:
    the **intercept first**, then one for each column, in order.

    One way is to put a 1 in front of every row, call the result z, and solve the normal equations. Each Σ
    runs over all the rows.

    - row j, column k of the matrix: $\sum z[j] \cdot z[k]$
    - row j of the right-hand side: $\sum z[j] \cdot y$
  ja: |
    `rows[i]` は、`ys[i]` に対応する説明変数の値（1〜4 列）です。最小二乗法で求めた係数を、**切片を先頭に**、続いて列の順に並べて返してください。

    たとえば、各行の先頭に 1 を付け足したものを z として、次の正規方程式を解けば求まります。Σ はすべての行についての合計です。

    - 行列の j 行 k 列: $\sum z[j] \cdot z[k]$
    - 右辺の j 行: $\sum z[j] \cdot y$

function: multipleRegression
params: { rows: "number[][]", ys: "number[]" }
returns: "number[]"
tolerance: { abs: 1e-8, rel: 1e-8 }

cases:
  - name:
      en: points on y = 1 + 2u − 3v
      ja: y = 1 + 2u − 3v の上の点
    args: { rows: [[0, 0], [1, 0], [2, 1], [1, 2], [3, 3]], ys: [1, 3, 2, -3, -2] }
    expect: [1, 2, -3]
  - name:
      en: one column
      ja: 1 列
    args: { rows: [[1], [2], [3], [4]], ys: [3, 4, 6, 7] }
    expect: [1.5, 1.4]
  - name:
      en: as many rows as coefficients
      ja: 行の数と係数の数が同じ
    args: { rows: [[0, 1], [3, 1], [0, -1]], ys: [2, 3, 2] }
    expect: [2, 0.3333333333333333, 0]

hints:
  - en: With one column you should get the equations of ex10. Which column of z gives the n and the Σy there?
    ja: 1 列のときは、ex10 と同じ方程式になるはずです。n や Σy は、z のどの列から出てくるでしょうか。
  - en: >-
      With k columns there are k + 1 unknowns. Start with a square matrix of zeros, and let every row of data
      add its products to it.
    ja: k 列なら未知数は k + 1 個です。0 で埋めた正方行列を用意し、データの行ごとに積を足し込んでいきます。
  - en: Solve with the elimination that you wrote for ex13. This time the unknowns come out in the right order.
    ja: ex13 で書いた消去法で解きます。今回は、解の順番をそのまま使えます。

mistakes:
  intercept-last:
    en: >-
      Your coefficients are right, but the intercept comes last. It comes first, so the 1 belongs at the
      **front** of each row.
    ja: 係数は合っていますが、切片が最後になっています。切片は先頭なので、1 は各行の**先頭**に付けましょう。
  reversed:
    en: >-
      Your coefficients are right, but in reverse order. Unlike `polyfit`, this returns the intercept first
      and then the columns in order.
    ja: 係数は合っていますが、順番が逆です。`polyfit` と違って、切片を先頭に、続いて列の順に返します。
  no-ones-column:
    en: >-
      Your model has no intercept, so it is forced through the origin, which bends the other coefficients too.
      Treat the intercept as one more input that is always 1.
    ja: モデルに切片がないため、必ず原点を通ることになり、ほかの係数もずれています。切片は「いつも 1 である変数」として加えましょう。
  intercept-dropped:
    en: The columns' coefficients are right, but the intercept is missing from the front of your answer.
    ja: 各列の係数は合っていますが、答えの先頭に切片がありません。
  intercept-is-mean:
    en: >-
      The columns' coefficients are right, but your intercept is just ȳ: the prediction when every input is at
      its mean. The intercept is the prediction when every input is 0.
    ja: 各列の係数は合っていますが、切片が ȳ のままです。ȳ はすべての変数が平均値のときの予測値で、切片はすべての変数が 0 のときの予測値です。
  columns-ignored:
    en: >-
      You use only the first column or the first few. There can be up to four, so take their number from the
      length of a row.
    ja: 最初のほうの列しか使っていません。列は 4 つまであるので、列の数は行の長さから求めましょう。
  column-by-column:
    en: >-
      You fit a separate line for each column. When inputs move together, each line also takes the credit for
      the others' effect. Find all the coefficients **together**, from one system of equations.
    ja: 列ごとに別々の直線を当てはめています。説明変数どうしが連動していると、ほかの変数の効果まで含んだ傾きになります。1 つの連立方程式から、すべての係数を**まとめて**求めましょう。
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
      Every coefficient is NaN or infinite. Print your matrix. If its rows are all alike, elimination divides
      by 0: `Array(k).fill(Array(k))` puts the **same** array in every row, so make each row separately.
      Otherwise look for `=` in place of `+=`, a total that was never set to 0, an index past the end of an
      array, or a division by 0.
    ja: 係数がすべて NaN か無限大です。行列を表示してみましょう。どの行も同じなら、消去の途中で 0 で割ることになります。`Array(k).fill(Array(k))` はすべての行に**同じ**配列を入れるので、行は 1 つずつ作りましょう。そうでなければ、`+=` のつもりで書いた `=`、0 で初期化していない合計、配列の範囲を超えた添字、0 での割り算を探しましょう。
  size-one-short:
    en: >-
      Your model leaves out the last column, so you return one coefficient too few. The 1 in front makes each
      row longer: k columns need k + 1 equations.
    ja: 最後の列がモデルから抜けていて、係数が 1 つ足りません。先頭に 1 を付けると行は 1 つ長くなるので、k 列なら方程式は k + 1 個です。
  row-not-spread:
    en: >-
      One column is right, but with more you return just two numbers, and neither is finite. That happens when
      a whole row is used as one number, as in `[1, row]`. Spread its items with `...`.
    ja: 1 列なら合っていますが、2 列以上では値が 2 つしかなく、どちらも有限の数になっていません。`[1, row]` のように、行全体を 1 つの数として使うとこうなります。`...` で要素を展開しましょう。
