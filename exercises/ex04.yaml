# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Choosing the best line
  ja: いちばんよい直線を選ぶ

lesson:
  en: |
    With the MSE, "which line fits better?" becomes "which number is smaller?".

    | line | MSE |
    | --- | --: |
    | $y = 0$ | 27.5 |
    | $y = x + 1$ | 2.5 |
    | $y = 1.4x + 1.5$ | 0.05 |

    Choosing the line with the least squared error is the **method of least squares**. Here you choose from
    a few lines; later you will find the best of all lines.

    Raw errors would mislead you. Those of y = 5 add up to 0, yet its MSE is 2.5, far worse than the 0.125
    of $y = 1.5x + 1$.

    **In TypeScript.** An **object** holds values under names, and a dot reads one of them. `if` runs its
    block only when the condition holds.

    ```ts
    const boxes = [{ width: 2, height: 5 }, { width: 4, height: 3 }];
    for (let i = 0; i < boxes.length; i++) {
      if (boxes[i].height < boxes[i].width) {
        console.log(i); // 1, the index of the wide box
      }
    }
    ```
  ja: |
    平均二乗誤差を使えば、「どの直線がよく当てはまるか」は「どの数が小さいか」という問いになります。

    | 直線 | MSE |
    | --- | --: |
    | $y = 0$ | 27.5 |
    | $y = x + 1$ | 2.5 |
    | $y = 1.4x + 1.5$ | 0.05 |

    誤差の二乗がいちばん小さくなる直線を選ぶ方法を、**最小二乗法**といいます。ここではいくつかの候補から選び、あとの演習ではあらゆる直線の中から最良のものを求めます。

    誤差をそのまま足して比べてはいけません。y = 5 の誤差の合計は 0 ですが、平均二乗誤差は 2.5 で、$y = 1.5x + 1$ の 0.125 よりずっと悪い値です。

    **TypeScript では**、名前の付いた値の組を**オブジェクト**といい、ドットで値を取り出します。`if` の中は、条件が成り立つときだけ実行されます。

    ```ts
    const boxes = [{ width: 2, height: 5 }, { width: 4, height: 3 }];
    for (let i = 0; i < boxes.length; i++) {
      if (boxes[i].height < boxes[i].width) {
        console.log(i); // 1（横長の箱の添字）
      }
    }
    ```

task:
  en: |
    Each item of `lines` is a line `y = m·x + b`. Return the **index** (counted from 0) of the one with the
    lowest mean squared error on the points `(xs[i], ys[i])`.

    There is at least one line, and never a tie for the best.
  ja: |
    `lines` の各要素は直線 `y = m·x + b` を表します。点 `(xs[i], ys[i])` に対する平均二乗誤差がいちばん小さい直線の**添字**（0 から数えます）を返してください。

    直線は 1 本以上あり、最小のものは必ず 1 本に決まります。

function: bestLine
params: { xs: "number[]", ys: "number[]", lines: "{ m: number; b: number }[]" }
returns: number

cases:
  - name:
      en: three lines
      ja: 3 本の直線
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], lines: [{ m: 0, b: 0 }, { m: 1, b: 1 }, { m: 1.4, b: 1.5 }] }
    expect: 2
  - name:
      en: errors that cancel
      ja: 誤差が打ち消し合う直線
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], lines: [{ m: 0, b: 5 }, { m: 1.5, b: 1 }] }
    expect: 1
  - name:
      en: only one line
      ja: 直線が 1 本だけ
    args: { xs: [1, 2, 3, 4], ys: [3, 4, 6, 7], lines: [{ m: 2, b: 0 }] }
    expect: 0
  - name:
      en: a perfect line in the middle
      ja: 誤差 0 の直線が途中にある
    args: { xs: [0, 2, -1], ys: [3, 7, 1], lines: [{ m: 2, b: -3 }, { m: 2, b: 3 }, { m: 2, b: 5 }] }
    expect: 1
  - name:
      en: the best line comes first
      ja: 最初の直線がいちばんよい
    args: { xs: [2], ys: [5], lines: [{ m: 1, b: 1 }, { m: 3, b: 2 }, { m: 0, b: 0 }, { m: 0, b: 1 }] }
    expect: 0
  - name:
      en: a close race
      ja: わずかな差
    args: { xs: [1, 2], ys: [2, 4], lines: [{ m: 2, b: 0.00011 }, { m: 2, b: 0.0001 }, { m: 2, b: 0.00012 }] }
    expect: 1
  - name:
      en: large errors
      ja: 誤差が大きい
    args:
      xs: [1, 2, 3]
      ys: [300000, 500000, 400000]
      lines: [{ m: 0, b: 0 }, { m: 50000, b: 300000 }, { m: 90000, b: 0 }]
    expect: 1

buildsOn: [ex03]

hints:
  - en: Give every line a score. You can import your `mse` from `./ex03`.
    ja: まず、それぞれの直線を評価しましょう。`./ex03` から `mse` を import して使えます。
  - en: "As you go through the lines, remember two things: the lowest MSE so far, and the index where you saw it."
    ja: 直線を順に見ながら、「ここまでで最小の平均二乗誤差」と「そのときの添字」の 2 つを覚えておきます。
  - en: >-
      Start the lowest MSE at `Infinity`, which any line beats. Whenever a line does better, update both
      things.
    ja: 最小値の初期値を `Infinity` にすれば、どの直線でもそれを下回ります。より小さい値が見つかるたびに、覚えている 2 つを両方とも更新します。

mistakes:
  not-squared:
    en: >-
      You compare the lines by their raw errors, which cancel: +1 and −1 add up to 0, so a bad line can win.
      Compare their mean **squared** errors.
    ja: 誤差をそのまま足して比べています。+1 と −1 が打ち消し合って 0 になるので、悪い直線が選ばれることがあります。平均**二乗**誤差で比べましょう。
  absolute:
    en: >-
      You compare the lines by their absolute errors. That often picks the same line, but not always: squaring
      makes one large miss count for more than several small ones.
    ja: 誤差の絶対値で比べています。同じ直線が選ばれることも多いのですが、いつもではありません。二乗すると、いくつかの小さな外れより 1 つの大きな外れのほうが重くなります。
  worst-error:
    en: You judge each line by its single worst point. The MSE takes every point into account.
    ja: いちばん外れた 1 点だけで直線を評価しています。平均二乗誤差では、すべての点を考えに入れます。
  highest:
    en: You pick the line with the **highest** MSE. The MSE measures how badly a line fits, so lower is better.
    ja: 平均二乗誤差が**最大**の直線を選んでいます。平均二乗誤差は当てはまりの悪さなので、小さいほどよい直線です。
  returns-score:
    en: "You return the lowest MSE itself. The task asks **where** that line is: its index in `lines`."
    ja: 最小の平均二乗誤差そのものを返しています。返すのは、その直線が `lines` の**どこにあるか**を表す添字です。
  returns-line:
    en: You find the right line, but return the line itself. Return its index in `lines`.
    ja: 選んだ直線は合っていますが、直線そのものを返しています。`lines` の中での添字を返しましょう。
  counts-from-one:
    en: You find the right line, but your index is 1 too high. The first line has index 0.
    ja: 選んだ直線は合っていますが、添字が 1 だけ大きくなっています。最初の直線の添字は 0 です。
  never-chooses:
    en: >-
      Your answer is the same whatever the lines are, so no later line ever takes the lead. Print each MSE and
      the lowest so far. Among the causes: an MSE that is NaN (every comparison with it is false), a lowest
      MSE that starts at 0, `>` against `Infinity`, a total that is not reset for each line, and an index that
      is never stored.
    ja: 直線が変わっても答えが同じで、あとの直線が一度も選ばれていません。各直線の平均二乗誤差と、ここまでの最小値を表示してみましょう。平均二乗誤差が NaN になっている（大小の比較がすべて偽になります）、最小値の初期値が 0 になっている、`Infinity` と `>` で比べている、直線ごとに合計を 0 に戻していない、添字を記録していない、などの原因が考えられます。
  low-ceiling:
    en: >-
      You go wrong when every line has a large MSE, as happens when the lowest MSE so far starts at some big
      fixed number. No such number is big enough for all data: start from `Infinity` or from the first line's
      MSE.
    ja: どの直線の平均二乗誤差も大きいときに間違えています。最小値の初期値を適当な大きい数にすると、こうなります。データによってはその数を超えるので、`Infinity` か最初の直線の値から始めましょう。
  best-not-kept:
    en: >-
      A later line wins even when an earlier one was better. Compare each line with the **lowest MSE so far**,
      and update that value along with the index.
    ja: 前にもっとよい直線があっても、あとの直線が選ばれています。比べる相手は**ここまでの最小値**です。添字と一緒に最小値も更新しましょう。
  skips-a-line:
    en: >-
      The first or the last line is never considered. Check where your loop starts and stops, and what the
      lowest MSE starts as.
    ja: 最初か最後の直線が候補から抜けています。ループの始まりと終わり、それに最小値の初期値を確かめましょう。
  sorted-as-text:
    en: >-
      The MSEs are compared as text, where "16" comes before "4". `sort` does this unless you give it a
      comparing function, and `toFixed` turns a number into text.
    ja: 平均二乗誤差を文字列として比べているため、"16" が "4" より前になります。`sort` は比較関数を渡さないと文字列として並べます。`toFixed` の結果も文字列です。
  missing-brackets:
    en: >-
      The intercept enters your errors with the wrong sign, as it does in y − m·x + b. The **whole**
      prediction is taken from y, so it needs brackets or a variable of its own.
    ja: 誤差の式で、切片の符号が y − m·x + b のように逆になっています。y から引くのは予測値**全体**なので、かっこで囲むか、いったん変数に入れましょう。
  x-y-mixed:
    en: "`xs` and `ys` are mixed up. The prediction is made from the point's x, and is taken from the point's y."
    ja: "`xs` と `ys` を取り違えています。予測値はその点の x から求め、それをその点の y から引きます。"
  m-b-swapped:
    en: >-
      `m` and `b` have changed places. The slope `m` multiplies x, and the intercept `b` is added afterwards.
      Check the order of the arguments too.
    ja: "`m` と `b` が入れ替わっています。x に掛けるのが傾き `m`、そのあとに足すのが切片 `b` です。引数の順番も確かめましょう。"
  caret:
    en: >-
      In TypeScript `^` is not a power: it is a bit operation (XOR), so `3 ^ 2` is 1. The power operator is
      `**`.
    ja: TypeScript の `^` は累乗ではなくビット演算（XOR）で、`3 ^ 2` は 1 になります。累乗の演算子は `**` です。
  min-of-array:
    en: >-
      With two lines or more you return −1, which is how `indexOf` says "not found". The usual cause is
      `Math.min(array)`, which gives NaN: `Math.min` takes separate numbers, so spread the array with `...`.
    ja: 直線が 2 本以上あると −1 を返しています。これは `indexOf` で値が見つからなかったときの結果です。よくある原因は `Math.min(配列)` で、NaN になります。`Math.min` には数を 1 つずつ渡すので、`...` で配列を展開しましょう。
  wrong-length:
    en: >-
      Your loop over the lines runs once for each **point**. The number of lines is the length of `lines`, not
      of `xs`.
    ja: 直線を調べるループが、**点**の個数だけ回っています。直線の本数は、`xs` ではなく `lines` の長さです。
