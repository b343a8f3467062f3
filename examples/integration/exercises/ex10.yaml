# yaml-language-server: $schema=../../../docs/spec.schema.json
title: k-means

lesson: |
  To sort values into groups, guess a centre for each. Give every value to its nearest centre, and move each centre to
  the mean of its values. Repeat until no centre moves. Neither step can make the groups less tight, so this ends.

task: |
  Run k-means on `values` from the centres in `starts`. Return a map from each final centre to the number of its
  values, in any order. No value ever has two nearest centres, and no centre is ever left without values.

function: kMeans
params: { values: "number[]", starts: "number[]" }
returns: Map<number, number>

cases:
  - args: { values: [1, 2, 9, 10, 11], starts: [0, 2.5] }
    expect: { 1.5: 2, 10: 3 }

hints:
  - Keep the centres in a list while they move, and make the map at the very end.

mistakes:
  one-round: You move the centres only once. Some values then have another nearest centre, so go on until none moves.
