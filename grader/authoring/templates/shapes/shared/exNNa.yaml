title:
  en: The area of a circle
  ja: 円の面積

task:
  en: >-
    Return the area of a circle of this `radius`.
  ja: >-
    半径が `radius` の円の面積を返してください。

file: exNN
function: area
params: { radius: number }
returns: number
points: 6

cases:
  - args: { radius: 3 }

mistakes:
  not-squared:
    en: The radius must be squared.
    ja: 半径を二乗していません。
