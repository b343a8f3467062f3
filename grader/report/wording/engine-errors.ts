import type { Catalogue, Language } from '../../base/language.ts';

/** The errors that beginners meet most, which the engine words tersely and only in English. `$1` is the name in one. */
const ADVICE: [RegExp, Catalogue<string>][] = [
  [
    /^ReferenceError: (\S+) is not defined$/,
    {
      en: '$1 is used, but it is not declared there. Check its spelling, declare it with let or const, or import it.',
      ja: '$1 は、その場所では宣言されていません。つづりを確かめるか、let や const で宣言するか、import しましょう。',
    },
  ],
  [
    /^ReferenceError: Cannot access '(\S+)' before initialization$/,
    {
      en: '$1 is used before the line that gives it a value.',
      ja: '$1 に値を入れる行より前で、$1 を使っています。',
    },
  ],
  [
    /^TypeError: Assignment to constant variable\.$/,
    {
      en: 'A variable declared with const cannot be changed. Declare it with let.',
      ja: 'const で宣言した変数には再代入できません。let で宣言しましょう。',
    },
  ],
  [
    /^TypeError: Cannot (?:read|set) properties of undefined \(\w+ '(.*)'\)$/,
    {
      en: 'The value before .$1 or [$1] is undefined. Often an index is past the end, or an argument was left out.',
      ja: '.$1 や [$1] の直前の値が undefined です。添字が配列の範囲を超えていないか、引数を渡し忘れていないかを確かめましょう。',
    },
  ],
  [
    /^TypeError: (.+) is not a function$/,
    {
      en: '$1 is not something that can be called. Check its spelling, and write * for every multiplication.',
      ja: '$1 は関数ではないので呼び出せません。つづりと、掛け算の * の書き忘れを確かめましょう。',
    },
  ],
  [
    /^Error: Not written yet$/,
    {
      en: 'This line comes from the starter. Delete it.',
      ja: 'この行は、ひな形に最初から入っていたものです。削除しましょう。',
    },
  ],
];

export function adviceOn(message: string, language: Language): string | undefined {
  const [pattern, advice] = ADVICE.find(([each]) => each.test(message)) ?? [];
  return pattern && advice && message.replace(pattern, advice[language]);
}
