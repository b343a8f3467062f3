# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: A program that shows its progress
  ja: 途中経過を表示するプログラム

lesson:
  en: |
    So far you have written functions. This time you write a whole **program**, which reads its data from
    standard input and prints to standard output.

    Watching descent shows how it behaves. The first step does most of the work, m overshoots to 1.693 at step 4, and
    then m and b creep along the floor of the valley to 1.4 and 1.5.

    Round a number only to **show** it. If you round the values that you go on calculating with, the small
    changes near the bottom are lost.

    **In TypeScript.** Input is text, so cut it up and turn the pieces into numbers. Between backticks,
    `${…}` puts a value into text. `===` asks "equal?", and `||` means "or".

    ```ts
    const pieces = '7 21.456'.split(' '); // ['7', '21.456']
    const day = Number(pieces[0]);
    const heat = Number(pieces[1]);
    if (day === 6 || day === 7) {
      console.log(`day ${day}: ${heat.toFixed(1)}`); // day 7: 21.5
    }
    ```
  ja: |
    ここまでは関数を書いてきました。今回は、標準入力からデータを読み、標準出力に結果を表示する**プログラム**全体を書きます。

    途中経過を見ると、勾配降下法の動きがわかります。最初の 1 歩で大きく近づき、m は 4 歩目でいったん 1.693 まで行き過ぎます。そのあと m と b は、谷底に沿って 1.4 と 1.5 へゆっくり向かいます。

    数を丸めるのは**表示する**ときだけにしましょう。計算に使い続ける値を丸めると、底の近くでの小さな変化が失われてしまいます。

    **TypeScript では**、入力は文字列として届くので、区切ってから数に変換します。バッククォートで囲んだ文字列には、`${…}` で値を埋め込めます。`===` は「等しい」、`||` は「または」です。

    ```ts
    const pieces = '7 21.456'.split(' '); // ['7', '21.456']
    const day = Number(pieces[0]);
    const heat = Number(pieces[1]);
    if (day === 6 || day === 7) {
      console.log(`day ${day}: ${heat.toFixed(1)}`); // day 7: 21.5
    }
    ```

task:
  en: |
    Write a program that reads standard input: a line `rate steps` (steps is at least 1), then a line `x y`
    for each point. Make `steps` gradient-descent updates from m = b = 0, as in ex07.

    Print one line after updates 1, 3 and 100 and after the last: each at most once, and only those that you
    reach. **Round** m and b to three decimals (`0.5` and `0.500` are both fine).

    ```
    input        output
    0.05 2000    step 1 m = 1.425 b = 0.5
    1 3          step 3 m = 1.691 b = 0.62
    2 4          step 100 m = 1.469 b = 1.297
    3 6          step 2000 m = 1.4 b = 1.5
    4 7
    ```

    Letter case and spacing are free. Print nothing else. For debugging, use `console.error`.
  ja: |
    標準入力を読むプログラムを書いてください。1 行目は `rate steps`（steps は 1 以上）で、そのあとに点ごとの行 `x y` が続きます。ex07 と同じ勾配降下法で、m = b = 0 から `steps` 回更新します。

    1 回目、3 回目、100 回目、最後の更新のあとに、1 行ずつ表示します。同じ回は 1 度だけ表示し、到達しない回は表示しません。m と b は**四捨五入**して小数第 3 位まで表示します（`0.5` でも `0.500` でもかまいません）。

    ```
    入力         出力
    0.05 2000    step 1 m = 1.425 b = 0.5
    1 3          step 3 m = 1.691 b = 0.62
    2 4          step 100 m = 1.469 b = 1.297
    3 6          step 2000 m = 1.4 b = 1.5
    4 7
    ```

    大文字と小文字の違いや、空白の入れ方は問いません。これ以外は表示しないでください。デバッグには `console.error` を使えます。

program: true
# Just over half of the last printed digit: unrounded values pass, and cut-off ones do not.
tolerance: { abs: 0.00051, rel: 0 }

starter:
  en: |
    // Standard input: a line "rate steps", then a line "x y" for each point.
    // Descend from m = b = 0. After updates 1, 3, 100 and the last (each at most
    // once, and only those reached), print a line rounded to three decimals:
    //
    //   step 3 m = 1.691 b = 0.62
    //
    // Print nothing else. For debugging, use console.error.
    import { readFileSync } from 'node:fs';

    // All of standard input, as one string for each line.
    const lines = readFileSync(0, 'utf8').trim().split('\n');

    // Write your program here.
  ja: |
    // 標準入力は、1 行目が "rate steps"、そのあとが点ごとの "x y" です。
    // m = b = 0 から更新し、1 回目、3 回目、100 回目、最後の更新のあとに、
    // 四捨五入して小数第 3 位まで表示します（到達した回だけ、1 度ずつ）。
    //
    //   step 3 m = 1.691 b = 0.62
    //
    // これ以外は表示しません。デバッグには console.error を使えます。
    import { readFileSync } from 'node:fs';

    // 標準入力の全体を、1 行ずつの文字列の配列にします。
    const lines = readFileSync(0, 'utf8').trim().split('\n');

    // ここにプログラムを書きましょう。

cases:
  - name:
      en: 2,000 steps
      ja: 2,000 回の更新
    stdin: |
      0.05 2000
      1 3
      2 4
      3 6
      4 7
    expect: |
      step 1 m = 1.425 b = 0.5
      step 3 m = 1.691 b = 0.62
      step 100 m = 1.469 b = 1.297
      step 2000 m = 1.4 b = 1.5
  - name:
      en: the last step is step 3
      ja: 3 回目が最後の更新
    stdin: |
      0.05 3
      1 3
      2 4
      3 6
      4 7
    expect: |
      step 1 m = 1.425 b = 0.5
      step 3 m = 1.691 b = 0.62
  - name:
      en: step 3 is never reached
      ja: 3 回目に届かない
    stdin: |
      0.05 2
      1 3
      2 4
      3 6
      4 7
    expect: |
      step 1 m = 1.425 b = 0.5
      step 2 m = 1.656 b = 0.594
  - name:
      en: small steps, where rounding shows
      ja: 丸めが影響しやすい小さな歩幅
    stdin: |
      0.00106 4
      1 3
      2 4
      3 6
      4 7
    expect: |
      step 1 m = 0.03 b = 0.011
      step 3 m = 0.089 b = 0.031
      step 4 m = 0.118 b = 0.041

buildsOn: [ex06, ex07]

hints:
  - en: >-
      Get the reading right first. Split each line at the space, turn the pieces into numbers with `Number`,
      and look at them with `console.error`.
    ja: まず入力を正しく読みましょう。各行を空白で区切り、`Number` で数に変換して、`console.error` で中身を確かめます。
  - en: >-
      Count the updates from 1 to `steps`. In each round update first, and then decide whether to print. You
      can import your `step` from `./ex06`.
    ja: 更新の回数は 1 から `steps` まで数えます。毎回、先に更新してから、表示するかどうかを決めます。`./ex06` から `step` を import して使えます。
  - en: >-
      One condition that joins the four occasions with "or" can never print a step twice. `toFixed` rounds a
      number for printing.
    ja: 表示する 4 つの場合を「または」で 1 つの条件にまとめれば、同じ回が 2 度表示されることはありません。表示用に丸めるには `toFixed` が使えます。

mistakes:
  cut-off:
    en: >-
      You cut the digits off instead of rounding. 1.6906 is nearer to 1.691 than to 1.690, but `Math.floor`
      and `Math.trunc` give the latter.
    ja: 四捨五入ではなく、切り捨てになっています。1.6906 に近いのは 1.691 ですが、`Math.floor` や `Math.trunc` では 1.690 になります。
  too-few-decimals:
    en: Your values are right, but rounded too far. Keep three digits **after** the decimal point.
    ja: 値は合っていますが、丸めすぎています。**小数点以下**を 3 桁残しましょう。
  rounded-while-descending:
    en: >-
      You round m and b themselves and carry on from the rounded values, so the small differences pile up.
      Round only the copy that you print.
    ja: m と b そのものを丸めて計算を続けているため、小さなずれが積み重なっています。丸めるのは表示する値だけにしましょう。
  printed-before-update:
    en: >-
      Each line shows the values from one update earlier. "step 1" means **after** the first update, so update
      first and then print.
    ja: どの行も、1 回前の値になっています。「step 1」は 1 回目の更新の**あと**の値です。更新してから表示しましょう。
  counts-from-zero:
    en: >-
      Your lines show the values from one update later. When a counter starts at 0, the update that it calls 1
      is really the second.
    ja: 表示されているのが、1 回あとの値です。カウンターを 0 から始めると、その値が 1 のときは実際には 2 回目の更新です。
  last-line-twice:
    en: >-
      When the last update is also number 1, 3 or 100, you print its line twice. Each update is printed at
      most once.
    ja: 最後の更新が 1 回目、3 回目、100 回目と重なるとき、同じ行を 2 度表示しています。同じ回の表示は 1 度だけです。
  last-line-missing:
    en: >-
      The line for the last update is missing. Its number is `steps`, which changes from one input to the
      next: check that you turn it from text into a number, and that your loop gets there and prints it.
    ja: 最後の更新の行がありません。最後は `steps` 回目で、入力ごとに変わります。文字列から数値に変換しているか、ループがそこまで進んで表示しているかを確かめましょう。
  unreached-steps:
    en: >-
      You print step 3 or step 100 even when the run is shorter than that. Print only the updates that really
      happen.
    ja: 更新回数がそこまで届かないときにも、3 回目や 100 回目を表示しています。実際に行う更新だけを表示しましょう。
  first-line-as-point:
    en: You count the first line, `rate steps`, as a point too. The points start on the second line.
    ja: 1 行目の `rate steps` も点として数えています。点のデータは 2 行目からです。
  not-a-number:
    en: >-
      Every value is NaN. Look at what you have read with `console.error`. Common causes are the empty string
      after the input's last line break (`trim` removes it), `.map(parseInt)` (which takes the index for the
      base: use `.map(Number)`), an index past the end of an array, and a total that was never set to 0.
    ja: 値がすべて NaN です。読み込んだ値を `console.error` で確かめましょう。よくある原因は、入力の最後の改行のあとにできる空の文字列（`trim` で取り除けます）、`.map(parseInt)`（添字が基数として渡されます。`.map(Number)` を使いましょう）、配列の範囲を超えた添字、0 で初期化していない合計です。
  gradient-once:
    en: >-
      You find the gradient once, at the start, and reuse it for every update. The ground slopes differently
      after each move, so find it afresh from the current `m` and `b` each time.
    ja: 最初に求めた勾配を、すべての更新で使い回しています。進むたびに坂の傾きは変わるので、毎回そのときの `m` と `b` で勾配を求め直しましょう。
  totals-not-reset:
    en: >-
      The totals for the gradient still hold the previous update's values when you start adding. They must
      start from 0 in **every** update, so check where you declare them.
    ja: 勾配を求める合計用の変数に、前回の値が残ったまま足し込んでいます。合計は更新の**たびに** 0 から始めます。変数を宣言する位置を確かめましょう。
  one-after-the-other:
    en: >-
      You update one of `m` and `b`, then use its **new** value to find the other's derivative. The gradient
      belongs to a single place: find both derivatives from the old `m` and `b`, and only then change them.
    ja: "`m` と `b` の片方を更新したあと、その**新しい**値でもう片方の偏微分を求めています。勾配は同じ地点で測るものです。更新前の `m` と `b` で両方の偏微分を求めてから、まとめて更新しましょう。"
  uphill:
    en: >-
      You are moving uphill, so the MSE grows. Descent **subtracts** rate × gradient, and with error = actual
      − predicted the gradient starts with **−2**. One of those two signs is flipped.
    ja: 坂を上る向きに進んでいるため、平均二乗誤差が増えてしまいます。勾配降下法では「学習率 × 勾配」を**引き**ます。また、誤差が「実測値 − 予測値」のとき、勾配の係数は **−2** です。どちらかの符号が逆になっています。
  intercept-not-updated:
    en: "`m` moves, but `b` stays where it started. Every update changes both, each by its own derivative."
    ja: "`m` は動いていますが、`b` が最初の値のままです。毎回の更新で、両方をそれぞれの偏微分に従って動かします。"
  missing-two:
    en: >-
      Your gradient is half the true one. Differentiating error² brings down a factor of 2. Some books drop it
      by halving the MSE, but this course keeps it.
    ja: 勾配が正しい値の半分になっています。誤差² を微分すると係数 2 が出てきます。平均二乗誤差を 2 で割って定義する本もありますが、このコースでは 2 を残します。
  sum-not-mean:
    en: >-
      Your gradient adds up the points' terms but does not divide by their number. The MSE is a mean, so its
      derivatives are means too.
    ja: 勾配の計算で、各点の項を合計したまま、点の個数で割っていません。平均二乗誤差は平均なので、その偏微分も平均になります。
  missing-x:
    en: >-
      `m` moves by the same amount as `b`. Either its update uses `db`, or your `dm` lacks its factor x.
      Raising `m` by 1 raises each prediction by x, so each error is weighted by its own x.
    ja: "`m` が `b` と同じ量だけ動いています。`m` の更新に `db` を使っているか、`dm` に x を掛け忘れています。`m` を 1 増やすと予測値は x だけ増えるので、各点の誤差にその点の x を掛けます。"
  parts-swapped:
    en: >-
      The two derivatives have changed places. The one that weights each error by x belongs to the slope `m`,
      and the one without x to the intercept `b`.
    ja: 2 つの偏微分が入れ替わっています。誤差に x を掛けるほうが傾き `m` の偏微分、掛けないほうが切片 `b` の偏微分です。
  fixed-count:
    en: Your code assumes that there are 4 points, as in the example. Take the number of points from the data.
    ja: 点の個数を、例と同じ 4 に決めてしまっています。個数は渡されたデータから求めましょう。
  missing-brackets:
    en: >-
      The intercept enters your errors with the wrong sign, as it does in y − m·x + b. The **whole**
      prediction is taken from y, so it needs brackets or a variable of its own.
    ja: 誤差の式で、切片の符号が y − m·x + b のように逆になっています。y から引くのは予測値**全体**なので、かっこで囲むか、いったん変数に入れましょう。
  skips-a-point:
    en: >-
      The first or the last point is left out. An array's indexes run from 0 to its length − 1, so check where
      your loop starts and stops.
    ja: 最初か最後の点が抜けています。配列の添字は 0 から「長さ − 1」までです。ループの始まりと終わりを確かめましょう。
  x-y-mixed:
    en: "`xs` and `ys` are mixed up. The prediction is made from the point's x, and is taken from the point's y."
    ja: "`xs` と `ys` を取り違えています。予測値はその点の x から求め、それをその点の y から引きます。"
  one-point-only:
    en: >-
      Only one point reaches your total. Each term must be **added** to the total (`=` replaces it), and the
      function should return only after the loop has ended.
    ja: 合計に 1 点分しか入っていません。各項は合計に**足し込み**（`=` では上書きされます）、ループが終わってから結果を返しましょう。
  one-sign:
    en: >-
      One of `m` and `b` moves downhill, and the other uphill. Both derivatives have the factor −2, and both
      updates **subtract** rate × derivative.
    ja: "`m` と `b` の片方だけが、坂を上る向きに動いています。偏微分の係数はどちらも −2 で、更新ではどちらも「学習率 × 偏微分」を**引き**ます。"
  extra-x:
    en: >-
      `b` moves by the same amount as `m`. Either its update uses `dm`, or your `db` is weighted by x. `b` has
      its own derivative, made from the errors alone.
    ja: "`b` が `m` と同じ量だけ動いています。`b` の更新に `dm` を使っているか、`db` にも x を掛けています。`b` の偏微分は、誤差だけから求めます。"
  update-per-point:
    en: >-
      You move the line after every point, which is a different method (stochastic gradient descent). Here one
      update adds up **all** the points first, and then moves once.
    ja: 点を 1 つ見るたびに直線を動かしています。これは確率的勾配降下法という別の方法です。ここでは、**すべて**の点について合計してから 1 回だけ動かします。
  never-moves:
    en: >-
      Every m and b that you print is 0. Look at your rate with `console.error`: `parseInt` turns 0.05 into 0,
      while `Number` keeps the decimals. If it is right, check that the points are read and that each update
      is stored.
    ja: 表示している m と b がすべて 0 です。まず `console.error` で学習率を確かめましょう。`parseInt` は 0.05 を 0 にしますが、`Number` なら小数も読めます。学習率が正しければ、点を読み込めているか、更新した値を代入しているかを確かめましょう。
  whole-numbers:
    en: >-
      Your points lose their decimals, as they do with `parseInt`. An x or a y can be a fraction, so read it
      with `Number`.
    ja: 点の座標の小数部分が捨てられています。`parseInt` で読むとこうなります。x や y は小数のこともあるので、`Number` で読みましょう。
  no-line-breaks:
    en: >-
      Your values are right, but your lines run together. Each step needs its own: `console.log` ends the
      line, and `process.stdout.write` does not.
    ja: 値は合っていますが、すべて 1 行につながっています。1 回分ごとに改行しましょう。`console.log` は改行しますが、`process.stdout.write` は改行しません。
