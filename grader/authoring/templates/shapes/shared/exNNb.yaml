title:
  en: The way round a circle
  ja: 円周

task:
  en: >-
    Return the circumference of a circle of this `radius`.
  ja: >-
    半径が `radius` の円の周の長さを返してください。

file: exNN
function: circumference
params: { radius: number }
returns: number
points: 4

cases:
  - args: { radius: 3 }

mistakes:
  half-way:
    en: That is only half of the way round.
    ja: 半周の長さになっています。
