title:
  en: A running mean
  ja: 移り変わる平均

task:
  en: >-
    Write the class `RunningMean`. `add(value)` takes one more value, and `mean()` returns the mean so far. With no values, it throws an error whose message contains `empty`.
  ja: >-
    クラス `RunningMean` を作ってください。`add(value)` で値を 1 つ加え、`mean()` でそれまでの平均を返します。値がないときは、メッセージに `empty` を含む例外を投げます。

exports: [RunningMean]
params: { values: "number[]" }
returns: number
run: |
  const running = new RunningMean();
  for (const value of values) running.add(value);
  return running.mean();

cases:
  - args: { values: [1, 2, 6] }
    expect: 3
  - run: return new RunningMean().mean();
    throws: empty

mistakes:
  last-value:
    en: You keep only the last value. Keep a total and a count.
    ja: 最後の値しか残っていません。合計と個数を覚えておきましょう。
