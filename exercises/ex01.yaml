# yaml-language-server: $schema=../docs/spec.schema.json
title:
  en: Predicting with a line
  ja: 直線で予測する

lesson:
  en: |
    Four students told us how many hours they studied, and then took a quiz.

    | hours x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | score y | 3 | 4 | 6 | 7 |

    ```
    y
    7 |                   o
    6 |              o
    5 |
    4 |         o
    3 |    o
      +----+----+----+----+--  x
           1    2    3    4
    ```

    More hours go with higher scores, roughly along a straight line `y = m·x + b`. The **slope** m is how
    much y rises when x rises by 1. The **intercept** b is the line's value at x = 0.

    A line gives a prediction for any x, even one that nobody has measured: $y = 1.4x + 1.5$ predicts 8.5 for
    five hours. This course is about finding the best such line. First, let us use one.

    **In TypeScript.** An **array** is a list of values, and `number[]` means an array of numbers. This
    function turns hours into minutes: `toMinutes([1, 2.5])` gives `[60, 150]`.

    ```ts
    export function toMinutes(hours: number[]): number[] {
      const minutes: number[] = []; // an empty array
      for (const hour of hours) {   // once for each item
        minutes.push(hour * 60);    // add to the end; * multiplies
      }
      return minutes;               // the answer
    }
    ```

    `const` gives a value a name, and `export` lets the grader call your function. To look at a value, write
    `console.log(minutes);` and `check` will show it. Printing is not answering: only `return` counts.
  ja: |
    4 人の学生に勉強時間を聞いてから、小テストを受けてもらいました。

    | 勉強時間 x | 1 | 2 | 3 | 4 |
    | --- | --: | --: | --: | --: |
    | 点数 y | 3 | 4 | 6 | 7 |

    ```
    y
    7 |                   o
    6 |              o
    5 |
    4 |         o
    3 |    o
      +----+----+----+----+--  x
           1    2    3    4
    ```

    勉強時間が長いほど点数が高く、おおよそ直線 `y = m·x + b` に沿っています。**傾き** m は x が 1 増えたときの y の増え方、**切片** b は x = 0 のときの直線の値です。

    直線があれば、まだ測っていない x についても予測できます。たとえば $y = 1.4x + 1.5$ なら、5 時間勉強したときの予測値は 8.5 です。このコースでは、いちばんよい直線の見つけ方を学びます。まずは直線を使ってみましょう。

    **TypeScript では**、値を並べたものを**配列**といい、数の配列を `number[]` と書きます。次の関数は時間を分に直します。`toMinutes([1, 2.5])` は `[60, 150]` になります。

    ```ts
    export function toMinutes(hours: number[]): number[] {
      const minutes: number[] = []; // 空の配列
      for (const hour of hours) {   // 要素を 1 つずつ取り出す
        minutes.push(hour * 60);    // 末尾に追加する（* は掛け算）
      }
      return minutes;               // 答えを返す
    }
    ```

    `const` は値に名前を付けます。`export` を付けた関数は、採点のときに呼び出せます。途中の値を見たいときは `console.log(minutes);` と書くと、`check` の結果に表示されます。表示しただけでは答えにならないので、必ず `return` で返しましょう。

task:
  en: |
    Return an array of the values of the line `y = m·x + b`, one for each x in `xs`, in the same order.

    For `xs = [1, 2, 3, 4]`, `m = 1` and `b = 1`, that is `[2, 3, 4, 5]`.
  ja: |
    `xs` のそれぞれの x について直線 `y = m·x + b` の値を求め、同じ順に並べた配列を返してください。

    `xs = [1, 2, 3, 4]`、`m = 1`、`b = 1` なら `[2, 3, 4, 5]` です。

function: predict
params: { xs: "number[]", m: number, b: number }
returns: "number[]"

cases:
  - name:
      en: y = x + 1
      ja: y = x + 1
    args: { xs: [1, 2, 3, 4], m: 1, b: 1 }
    expect: [2, 3, 4, 5]
  - name:
      en: y = 1.4x + 1.5
      ja: y = 1.4x + 1.5
    args: { xs: [1, 2, 3, 4], m: 1.4, b: 1.5 }
    expect: [2.9, 4.3, 5.7, 7.1]
  - name:
      en: five hours of study
      ja: 5 時間勉強したとき
    args: { xs: [5], m: 1.4, b: 1.5 }
    expect: [8.5]
  - name:
      en: a flat line
      ja: 水平な直線
    args: { xs: [3, 0, -2], m: 0, b: 5 }
    expect: [5, 5, 5]
  - name:
      en: a line through the origin
      ja: 原点を通る直線
    args: { xs: [0, 1.2345, -3], m: -0.4321, b: 0 }
    expect: [0, -0.53342745, 1.2963]

hints:
  - en: Try one x by hand first. What does y = 1.4x + 1.5 give at x = 2?
    ja: まず 1 つの x で手計算してみましょう。y = 1.4x + 1.5 は、x = 2 のときいくつになりますか。
  - en: "The answer is an array as long as `xs`: one value goes in, one value comes out."
    ja: 答えは `xs` と同じ長さの配列です。x が 1 つあれば、予測値も 1 つできます。
  - en: >-
      Start with an empty array, go through `xs`, and `push` each prediction. Or look up the array method
      `map`, which does all that for you.
    ja: 空の配列を用意し、`xs` を順に見ながら予測値を `push` します。配列の `map` メソッドを使うと、同じことを短く書けます。

mistakes:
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
  intercept-subtracted:
    en: >-
      You subtract the intercept. It is added: a positive `b` lifts the line, and a negative `b` already
      carries its own sign.
    ja: 切片を引いています。切片は足すものです。`b` が正なら直線は上がり、負ならそのまま足すだけで下がります。
  slope-not-multiplied:
    en: >-
      x is not multiplied by the slope, so your line always rises by 1 for each step in x. It should rise by
      `m`.
    ja: x に傾きを掛けていないため、x が 1 増えると y がいつも 1 だけ増えます。正しくは `m` だけ増えます。
  index-for-x:
    en: >-
      You use each x's **position** in the array in place of its value. Note that `for…in` gives positions,
      while `for…of` gives values.
    ja: x の値ではなく、配列の中での**位置**（添字）を使っています。`for…in` で取り出せるのは添字、`for…of` で取り出せるのは値です。
  skips-a-point:
    en: >-
      The first or the last point is left out. An array's indexes run from 0 to its length − 1, so check where
      your loop starts and stops.
    ja: 最初か最後の点が抜けています。配列の添字は 0 から「長さ − 1」までです。ループの始まりと終わりを確かめましょう。
  one-value:
    en: >-
      You return the prediction for only one x. Collect a prediction for every x in one array, and return it
      after the loop has ended.
    ja: 1 つの x の予測値しか返していません。すべての x の予測値を 1 つの配列に集め、ループが終わってから返しましょう。
