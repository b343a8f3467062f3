title:
  en: A total
  ja: 合計

task:
  en: >-
    Read one number from each line of standard input, and print `total = ` and their sum.
  ja: >-
    標準入力の各行から数を 1 つずつ読み、`total = ` に続けて合計を出力してください。

program: true

cases:
  - stdin: |
      1
      2.5
    expect: total = 3.5

mistakes:
  whole-numbers:
    en: You drop the decimals. Read each line with `Number`, not `parseInt`.
    ja: 小数部分が失われています。`parseInt` ではなく `Number` で読みましょう。
