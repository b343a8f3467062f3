# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Errors
  ja: 誤差

lesson:
  en: |
    No straight line passes through all four points. A point's **error** says how far the line misses it:
    the actual y minus the predicted y. For the line $y = x + 1$:

    | x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | actual | 3 | 4 | 6 | 7 |
    | predicted | 2 | 3 | 4 | 5 |
    | error | 1 | 1 | 2 | 2 |

    The sign matters. A positive error is a point above the line, and a negative error is a point below it.
    Here all four are positive, so this line runs too low.

    **In TypeScript.** An item's position is its **index**, counted from 0. To go through two arrays
    together, count through the indexes: `i++` adds 1 to `i`, and `length` is the number of items.

    ```ts
    const prices = [100, 250];
    const counts = [3, 2];
    for (let i = 0; i < prices.length; i++) {
      console.log(prices[i] * counts[i]); // 300, then 500
    }
    ```

    To use a function from an earlier exercise, **import** it at the top of your file, and then call it as
    usual. `./ex01` means the file `ex01.ts` beside this one.

    ```ts
    import { predict } from './ex01';
    ```
  ja: |
    4 つの点をすべて通る直線はありません。直線が点からどれだけ外れているかを表すのが**誤差**で、実測値から予測値を引いて求めます。直線 $y = x + 1$ では次のようになります。

    | x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | 実測値 | 3 | 4 | 6 | 7 |
    | 予測値 | 2 | 3 | 4 | 5 |
    | 誤差 | 1 | 1 | 2 | 2 |

    符号にも意味があります。誤差が正なら点は直線の上に、負なら下にあります。ここでは 4 つとも正なので、この直線は低すぎるとわかります。

    **TypeScript では**、配列の中の位置を**添字**といい、0 から数えます。2 つの配列を並べて見ていくには、添字を順に増やします。`i++` は `i` を 1 増やし、`length` は要素の個数を表します。

    ```ts
    const prices = [100, 250];
    const counts = [3, 2];
    for (let i = 0; i < prices.length; i++) {
      console.log(prices[i] * counts[i]); // 300、次に 500
    }
    ```

    前の演習の関数は、ファイルの先頭で **import** すれば、そのまま呼び出せます。`./ex01` は、同じフォルダーにある `ex01.ts` のことです。

    ```ts
    import { predict } from './ex01';
    ```

task:
  en: |
    The points are `(xs[i], ys[i])` and the line is `y = m·x + b`. Return an array of each point's error,
    **actual − predicted**, in the same order and with its sign.
  ja: |
    点 `(xs[i], ys[i])` と直線 `y = m·x + b` が与えられます。各点の誤差（**実測値 − 予測値**）を、符号を付けたまま同じ順に並べた配列を返してください。

function: errors
params: { xs: "number[]", ys: "number[]", m: number, b: number }
returns: "number[]"
plot: { x: xs, y: ys, curve: [m, b] }

cases:
  - name:
      en: y = x + 1
      ja: y = x + 1
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1, b: 1 }
    expect: [1, 1, 2, 2]
  - name:
      en: points above and below the line
      ja: 直線の上下に点がある
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], m: 1.4, b: 1.5 }
    expect: [0.1, -0.3, 0.3, -0.1]
  - name:
      en: the same x twice
      ja: 同じ x が 2 回ある
    args: { xs: [2, 0, 2], ys: [5, 0, 7], m: 3, b: 0 }
    expect: [-1, 0, 1]
  - name:
      en: many decimals
      ja: 小数の桁が多い
    args: { xs: [1.2345, -3], ys: [1, 2], m: 0.4321, b: 0.1 }
    expect: [0.36657255, 3.1963]

buildsOn: [ex01]

hints:
  - en: "For each point you need two numbers: the y that was measured, and the y that the line predicts."
    ja: 各点について、実際に測った y と、直線が予測する y の 2 つが必要です。
  - en: "`xs[i]` and `ys[i]` belong to the same point, so go through the indexes."
    ja: "`xs[i]` と `ys[i]` は同じ点の値です。添字を使って順に見ていきましょう。"
  - en: >-
      Work out the whole prediction first, then take it from the actual value. You can reuse your `predict` by
      importing it from `./ex01`.
    ja: 先に予測値を求めてから、それを実測値から引きます。`./ex01` から `predict` を import して使うこともできます。

mistakes:
  predicted-minus-actual:
    en: >-
      Your errors are predicted − actual, so every sign is flipped. In this course an error is **actual −
      predicted**: positive for a point above the line.
    ja: 誤差が「予測値 − 実測値」になっていて、符号がすべて逆です。このコースの誤差は**実測値 − 予測値**で、点が直線より上にあるとき正になります。
  absolute:
    en: >-
      You take the absolute value, which loses the sign. Keep it: the sign tells whether a point is above or
      below the line.
    ja: 絶対値を取っているため、符号が消えています。符号は点が直線の上と下のどちらにあるかを表すので、残しておきましょう。
  squared:
    en: You square the errors. That comes in the next exercise; here return them as they are, with their signs.
    ja: 誤差を二乗しています。二乗するのは次の演習です。ここでは符号の付いた誤差をそのまま返しましょう。
  added-up:
    en: You combine the errors into one number. Return an array with one error for each point.
    ja: 誤差を 1 つの数にまとめています。点ごとの誤差を並べた配列を返しましょう。
  predictions-only:
    en: You return the predictions. An error compares each prediction with the actual value in `ys`.
    ja: 予測値をそのまま返しています。誤差は、`ys` の実測値と予測値との差です。
  x-y-mixed:
    en: "`xs` and `ys` are mixed up. The prediction is made from the point's x, and is taken from the point's y."
    ja: "`xs` と `ys` を取り違えています。予測値はその点の x から求め、それをその点の y から引きます。"
  paired-by-value:
    en: >-
      When an x appears twice, you use the y of its first appearance both times, as `indexOf` does. Pair x and
      y by their position in the arrays.
    ja: 同じ x が 2 回あるとき、どちらにも最初の点の y を使っています（`indexOf` は最初の位置しか返しません）。x と y は配列の中の位置で対応させましょう。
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
  skips-a-point:
    en: >-
      The first or the last point is left out. An array's indexes run from 0 to its length − 1, so check where
      your loop starts and stops.
    ja: 最初か最後の点が抜けています。配列の添字は 0 から「長さ − 1」までです。ループの始まりと終わりを確かめましょう。
  index-for-x:
    en: >-
      You use each x's **position** in the array in place of its value. Note that `for…in` gives positions,
      while `for…of` gives values.
    ja: x の値ではなく、配列の中での**位置**（添字）を使っています。`for…in` で取り出せるのは添字、`for…of` で取り出せるのは値です。
  x-as-index:
    en: >-
      You look y up by the **value** of x, as in `ys[x]` or `ys[x - 1]`. An x can be any number, so it is no
      index. A point's y is at the same **position** in `ys` as its x is in `xs`.
    ja: "`ys[x]` や `ys[x - 1]` のように、x の**値**を添字にして y を取り出しています。x はどんな数にもなるので、添字には使えません。対応する y は、`ys` の中で x と同じ**位置**にあります。"
  map-parameters-swapped:
    en: >-
      The value and its index have changed places. `map` and `forEach` pass the **value first** and the index
      second, whatever you name them.
    ja: 値と添字が入れ替わっています。`map` や `forEach` に渡す関数は、引数の名前に関係なく、**1 つ目に値**、2 つ目に添字を受け取ります。
  every-pair:
    en: >-
      You pair every x with every y, as one loop inside another does. Each x has just one y, at the same
      position, so one loop is enough.
    ja: 二重ループのように、すべての x とすべての y を組み合わせています。x に対応する y は同じ位置の 1 つだけなので、ループは 1 つで足ります。
  one-value:
    en: >-
      You return the error of only one point. Collect every point's error in one array, and return it after
      the loop has ended.
    ja: 1 点分の誤差しか返していません。すべての点の誤差を 1 つの配列に集め、ループが終わってから返しましょう。
