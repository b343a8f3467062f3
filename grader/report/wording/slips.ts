// The kind of slip on a line. None of these says what the line should be.
import type { Catalogue } from '../../base/language.ts';
import type { Slip } from '../../diagnose/remark.ts';

export const SLIP_WORDS: Record<Slip, Catalogue<string>> = {
  'loop-start': { en: 'Look at where this loop starts.', ja: 'このループがどこから始まるかを見直しましょう。' },
  'loop-end': { en: 'Look at where this loop stops.', ja: 'このループがどこで終わるかを見直しましょう。' },
  'loop-step': {
    en: 'Look at how this loop moves on at each turn.',
    ja: 'このループが 1 周ごとにどう進むかを見直しましょう。',
  },
  index: { en: 'Look at the index in the [ ] on this line.', ja: 'この行の [ ] の中の添字を見直しましょう。' },
  condition: {
    en: 'Look at this condition: when exactly should it be true?',
    ja: 'この条件を見直しましょう。真になるべきなのは、正確にはどんなときでしょうか。',
  },
  'start-value': { en: 'Look at the value that this starts with.', ja: 'ここで与える最初の値を見直しましょう。' },
  operator: {
    en: 'Check each operator on this line against the formula.',
    ja: 'この行の演算子を、1 つずつ式と見比べましょう。',
  },
  update: {
    en: 'Look at how this line changes its variable: should it replace the value, add to it, or do something else?',
    ja: 'この行での変数の更新のしかたを見直しましょう。値を置き換えるのか、足していくのか、それとも別の計算でしょうか。',
  },
  sign: { en: 'Check the signs (+ and -) on this line.', ja: 'この行の符号（+ と -）を確かめましょう。' },
  number: { en: 'Check the numbers written on this line.', ja: 'この行に書かれた数値を確かめましょう。' },
  variable: {
    en: 'This line uses one value where another belongs. Check each name on it.',
    ja: 'この行では、使う値を取り違えています。名前を 1 つずつ確かめましょう。',
  },
  swapped: {
    en: 'Two things on this line are the wrong way round.',
    ja: 'この行では、2 つのものの順序が逆になっています。',
  },
  brackets: {
    en: 'Look at the brackets on this line: what is worked out first?',
    ja: 'この行のかっこを見直しましょう。先に計算されるのはどこでしょうか。',
  },
  'extra-part': { en: 'This line does something more than it should.', ja: 'この行には、余分な計算や処理があります。' },
  'missing-part': {
    en: 'A step is missing from what this line works out.',
    ja: 'この行の計算には、足りない部分があります。',
  },
  'other-function': {
    en: 'Check that the function or method on this line is the one that you mean.',
    ja: 'この行の関数やメソッドが、意図したものかどうかを確かめましょう。',
  },
  text: {
    en: 'Look at the text on this line, and how it is split or put together.',
    ja: 'この行の文字列と、その分け方やつなぎ方を見直しましょう。',
  },
  'needs-number': {
    en: 'A value on this line is still text, where a number is needed. With text, + joins, and < compares letter by letter.',
    ja: 'この行の値は、数値ではなく文字列のままです。文字列では、+ は連結になり、< は辞書順の比較になります。',
  },
  'needs-copy': {
    en: 'This line passes on the same array, and makes no copy of it. A change to one is a change to both.',
    ja: 'この行は配列をコピーせず、同じ配列をそのまま渡しています。一方を書き換えると、もう一方も変わります。',
  },
  'list-order': {
    en: 'Look at the order of the items on this line.',
    ja: 'この行の配列の、要素の並び順を見直しましょう。',
  },
  'missing-return': {
    en: 'The function ends here, and does not return its answer.',
    ja: '関数はここで終わりますが、答えを return していません。',
  },
  'result-unused': {
    en: 'This line works out a value, but does not keep it in any variable.',
    ja: 'この行は値を計算していますが、その結果をどの変数にも入れていません。',
  },
  'extra-line': { en: 'Ask whether this line should run at all.', ja: 'この行は本当に必要でしょうか。' },
  'belongs-outside': {
    en: 'This line is inside a loop or an if. Should it be?',
    ja: 'この行はループや if の中にあります。中でよいでしょうか。',
  },
  'belongs-inside': {
    en: 'This line is outside the loop or the if near it. Should it be?',
    ja: 'この行は、近くのループや if の外にあります。外でよいでしょうか。',
  },
  'line-order': {
    en: 'This line runs too early or too late. Look at the order of the steps.',
    ja: 'この行は、実行されるのが早すぎるか遅すぎます。処理の順序を見直しましょう。',
  },
  'loop-exit': {
    en: 'Should the code go on after this point, or stop?',
    ja: 'ここを過ぎた後、処理を続けるべきか、やめるべきかを考えましょう。',
  },
  branches: {
    en: 'Look at how these branches fit together: which of them run, and how often?',
    ja: 'この分岐の組み立てを見直しましょう。どの枝が、何回実行されるでしょうか。',
  },
  'missing-update': {
    en: 'A variable should be updated around here, and is not.',
    ja: 'このあたりで更新すべき変数が、更新されていません。',
  },
  'never-reset': {
    en: 'This variable gets its starting value only once, and then carries over from turn to turn of a loop.',
    ja: 'この変数は最初に 1 回初期化されるだけで、ループの前の周の値が残ります。',
  },
  'used-again': {
    en: 'This loop goes on with a variable that still holds the result of an earlier loop.',
    ja: 'このループで使う変数には、前のループの結果が残っています。',
  },
  'uses-new-value': {
    en: 'This line uses a variable that the line above has just changed. It needs the value from before.',
    ja: 'この行は、すぐ上の行で書き換えたばかりの変数を使っています。必要なのは、書き換える前の値です。',
  },
};
