// The errors that beginners meet most, which the engine and the compiler word tersely and only in English.
import type { Catalogue, Language } from '../../base/language.ts';

/** `$1` and `$2` are the names in a message. The second text guesses at the cause. */
type Advice = [RegExp, meaning: Catalogue<string>, guess?: Catalogue<string>];

const OF_THE_ENGINE: Advice[] = [
  [
    /^ReferenceError: (\S+) is not defined$/,
    { en: '$1 is used, but it is not declared there.', ja: '$1 は、その場所では宣言されていません。' },
    {
      en: ' Check its spelling, declare it with let or const, or import it.',
      ja: 'つづりを確かめるか、let や const で宣言するか、import しましょう。',
    },
  ],
  [
    /^ReferenceError: Cannot access '(\S+)' before initialization$/,
    { en: '$1 is used before the line that gives it a value.', ja: '$1 に値を入れる行より前で、$1 を使っています。' },
  ],
  [
    /^TypeError: Assignment to constant variable\.$|^Cannot assign to .* because it is a constant$/,
    {
      en: 'A variable declared with const cannot be changed. Declare it with let.',
      ja: 'const で宣言した変数には再代入できません。let で宣言しましょう。',
    },
  ],
  [
    /^TypeError: Cannot (?:read|set) properties of (undefined|null) \(\w+ '(.*)'\)$/,
    { en: 'The value before .$2 or [$2] is $1.', ja: '.$2 や [$2] の直前の値が $1 です。' },
    {
      en: ' Often an index is past the end, or an argument was left out.',
      ja: '添字が配列の範囲を超えていないか、引数を渡し忘れていないかを確かめましょう。',
    },
  ],
  [
    /^TypeError: (.+) is not a function(?: or its return value is not iterable)?$/,
    { en: '$1 is not something that can be called.', ja: '$1 は関数ではないので呼び出せません。' },
    {
      en: ' Check its spelling, and write * for every multiplication.',
      ja: 'つづりと、掛け算の * の書き忘れを確かめましょう。',
    },
  ],
  [
    /^TypeError: (.+) is not iterable.*$/,
    {
      en: '$1 is not an array, so it cannot be looped over or unpacked.',
      ja: '$1 は配列ではないので、ループで回したり分解したりできません。',
    },
  ],
  [
    /^TypeError: Cannot destructure property '(.+)' of .* as it is (\w+)\.$/,
    { en: '$1 is taken out of a value that is $2.', ja: '$2 である値から、$1 を取り出そうとしています。' },
  ],
  [
    /^TypeError: (.+) is not a constructor$/,
    { en: '$1 is not a class, so new cannot make one.', ja: '$1 はクラスではないので、new では作れません。' },
  ],
  [
    /^TypeError: Reduce of empty array with no initial value$/,
    {
      en: 'reduce needs a starting value when the array is empty.',
      ja: '配列が空のとき、reduce には初期値が必要です。',
    },
  ],
  [
    /^TypeError: Cannot (?:create property|assign to read only property) '(.*)' (?:on|of) (number|string).*$/,
    {
      en: 'This sets [$1] on a $2, which has no parts that can be changed.',
      ja: '$2 型の値の [$1] に代入していますが、この型の値は一部だけを書き換えられません。',
    },
  ],
  [
    /^TypeError: Cannot (?:mix BigInt and other types|convert a BigInt value).*$/,
    {
      en: 'A bigint such as 2n and a number such as 2 cannot be used together.',
      ja: '2n のような bigint と、2 のような number は、混ぜて計算できません。',
    },
  ],
  [
    /^RangeError: Invalid array length$/,
    {
      en: 'The length of an array must be a whole number, and not negative or huge.',
      ja: '配列の長さは、大きすぎない 0 以上の整数でなければなりません。',
    },
  ],
  [
    /^SyntaxError: The requested module '(.+)' does not provide an export named '(.+)'$/,
    { en: '$1 exports nothing called $2.', ja: '$1 は $2 を export していません。' },
  ],
  [
    /^Error: Not written yet$/,
    {
      en: 'This line comes from the starter. Delete it.',
      ja: 'この行は、ひな形に最初から入っていたものです。削除しましょう。',
    },
  ],
];

/** The compiler's own English is mostly plain enough. */
const OF_THE_COMPILER: Advice[] = [
  [/^Expected (.+) but found end of file$/, { en: '', ja: '$1 が来る前に、ファイルが終わっています。' }],
  [/^Expected identifier but found (.+)$/, { en: '', ja: '名前が来るはずの位置に $1 があります。' }],
  [/^Expected (.+) but found (.+)$/, { en: '', ja: '$1 が来るはずの位置に $2 があります。' }],
  [
    /^Unexpected end of file$/,
    { en: 'The file ends before its code does.', ja: 'コードの途中で、ファイルが終わっています。' },
  ],
  [/^(?:Unexpected|Syntax error) (.+)$/, { en: '', ja: 'この位置に $1 は書けません。' }],
  [/^Unterminated .*$/, { en: 'A quotation mark is opened and never closed.', ja: '引用符が閉じられていません。' }],
  [
    /^(?:The symbol (.+) has already been declared|Multiple exports with the same name (.+))$/,
    { en: 'A name can be declared only once in the same place.', ja: '$1$2 が、同じ場所で 2 回宣言されています。' },
  ],
  [
    /^The constant (.+) must be initialized$/,
    { en: '', ja: 'const で宣言する $1 には、その場で値を入れる必要があります。' },
  ],
  [
    /^Invalid assignment target$/,
    { en: 'Only a variable can stand to the left of =.', ja: '= の左側に書けるのは、変数や配列の要素だけです。' },
  ],
  [/^Top-level return .*$/, { en: 'This return is outside any function.', ja: 'この return は、関数の外にあります。' }],
  [
    /^Cannot use "(break|continue)" here.*$/,
    { en: '$1 works only directly inside a loop.', ja: '$1 は、ループの中でしか使えません。' },
  ],
];

export function adviceOn(message: string, language: Language, isCauseKnown: boolean): string | undefined {
  const [pattern, meaning, guess] = [...OF_THE_ENGINE, ...OF_THE_COMPILER].find(([each]) => each.test(message)) ?? [];
  return (
    pattern && meaning && message.replace(pattern, meaning[language] + ((!isCauseKnown && guess?.[language]) || ''))
  );
}
