title:
  en: The tall ones
  ja: 背の高い人

task:
  en: >-
    `data/exNN.csv` holds a header and some heights. Return the share of them above `limit`. `columnOf` from `./lib/exNN-csv` reads a column.
  ja: >-
    `data/exNN.csv` には見出しと身長が入っています。`limit` を超える人の割合を返してください。列は `./lib/exNN-csv` の `columnOf` で読めます。

function: shareAbove
params: { limit: number }
returns: number
provide: [lib/exNN-csv.ts, data/exNN.csv]

cases:
  - args: { limit: 170 }
    expect: 0.375

mistakes:
  below:
    en: You count the heights **below** the limit.
    ja: 身長が `limit` **以下**の人を数えています。
