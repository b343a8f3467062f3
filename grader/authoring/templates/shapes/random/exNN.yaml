title:
  en: A chance
  ja: 確率

task:
  en: >-
    Estimate from 10,000 trials the chance that the sum of two values of `Math.random()` is below `limit`.
  ja: >-
    `Math.random()` の値 2 つの和が `limit` より小さくなる確率を、10,000 回の試行で推定してください。

function: chance
params: { limit: number }
returns: number
# About eight times the usual gap between two estimates.
tolerance: { abs: 0.06, rel: 0 }

cases:
  - args: { limit: 0.5 }
    expect: 0.125

mistakes:
  above:
    en: You count the sums **above** the limit.
    ja: 和が `limit` **以上**になる場合を数えています。
