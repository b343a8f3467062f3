// What code means, where that is not what it seems to mean.
import type { Catalogue } from '../../base/language.ts';
import type { Trap } from '../../diagnose/remark.ts';

export const TRAP_WORDS: Record<Trap, (name: string) => Catalogue<string>> = {
  'assigns-in-condition': (code) => ({
    en: `${code} assigns a value, and compares nothing. To compare, write ===.`,
    ja: `${code} は比較ではなく代入です。比較には === を使います。`,
  }),
  'compares-only': (code) => ({
    en: `${code} only compares, and changes nothing. To assign, write a single =.`,
    ja: `${code} は比較するだけで、何も書き換えません。代入には = を 1 つだけ書きます。`,
  }),
  'sign-after-equals': (signs) => ({
    en: `${signs} replaces the value. To add to it or take from it, the sign comes first: ${signs[1]}=.`,
    ja: `${signs} では値が置き換わります。足したり引いたりするには、${signs[1]}= のように符号を先に書きます。`,
  }),
  'return-line-break': () => ({
    en: 'A return that stands alone on its line returns nothing. The value must start on the same line.',
    ja: 'return だけの行は、何も返しません。返す値は、return と同じ行から書き始めます。',
  }),
  'return-in-for-each': () => ({
    en: 'This return only leaves the small function inside forEach, and your function goes on. Use a for loop.',
    ja: 'この return は forEach に渡した関数を抜けるだけで、外側の関数は続きます。for ループを使いましょう。',
  }),
  'callback-returns-nothing': (method) => ({
    en: `The function given to ${method} has { braces }, so it needs a return of its own.`,
    ja: `${method} に渡した関数は { } で囲まれているので、その中に return が必要です。`,
  }),
  'compared-with-nan': () => ({
    en: 'Nothing is equal to NaN, not even NaN. Use Number.isNaN(…).',
    ja: 'NaN は、NaN 自身も含めて何とも等しくなりません。Number.isNaN(…) を使いましょう。',
  }),
  'bare-alternative': (code) => ({
    en: `In ${code}, the last value is not compared with anything. Each side of || or && needs a whole comparison.`,
    ja: `${code} の最後の値は、何とも比較されていません。|| や && の両側に、それぞれ比較を書きます。`,
  }),
  'chained-comparison': (code) => ({
    en: `${code} compares the true or false of the first half with the last value. Join two comparisons with &&.`,
    ja: `${code} は、前半の結果（true か false）を最後の値と比べています。2 つの比較を && でつなぎましょう。`,
  }),
  'lists-compared': (code) => ({
    en: `${code} asks whether these are the very same array, not whether their items are equal.`,
    ja: `${code} が調べるのは、同一の配列かどうかです。要素が等しいかどうかは調べません。`,
  }),
  'list-as-condition': (list) => ({
    en: `An array counts as true even when it is empty. Test ${list}.length.`,
    ja: `配列は、空でも真とみなされます。${list}.length を調べましょう。`,
  }),
  'zero-is-false': (code) => ({
    en: `${code} counts as false when it is 0, and not only when it is missing. Compare it with undefined.`,
    ja: `${code} は、値がないときだけでなく、0 のときも偽とみなされます。undefined と比較しましょう。`,
  }),
  'in-list': (code) => ({
    en: `${code} looks among the array's indexes, not its items. Use includes(…).`,
    ja: `${code} が探すのは、配列の要素ではなく添字です。includes(…) を使いましょう。`,
  }),
  'in-collection': (name) => ({
    en: `in does not look at what a Map or a Set holds. Use ${name}.has(…).`,
    ja: `in では、Map や Set の中身は調べられません。${name}.has(…) を使いましょう。`,
  }),
  'for-in': (list) => ({
    en: `for … in gives the indexes of ${list}, as text ("0", "1", …). For its items, write for … of.`,
    ja: `for … in で得られるのは、${list} の添字の文字列（"0"、"1"、…）です。要素を取り出すには for … of と書きます。`,
  }),
  'missing-braces': (keyword) => ({
    en: `This line is outside the ${keyword}, however it is indented. Without { braces }, only one statement is inside.`,
    ja: `字下げしてあっても、この行は ${keyword} の外にあります。{ } がないと、中に入るのは 1 文だけです。`,
  }),
  'empty-body': (keyword) => ({
    en: `The ; ends this ${keyword}, so what follows is not part of it.`,
    ja: `この ${keyword} は ; で終わっているので、続く処理は ${keyword} に含まれません。`,
  }),
  'sorts-in-place': (call) => ({
    en: `${call} reorders the array itself, so the old order is gone afterwards. Work on a copy.`,
    ja: `${call} は配列そのものを並べ替えるので、元の順序は失われます。コピーを作って、そちらを使いましょう。`,
  }),
  'sorts-as-text': (method) => ({
    en: `${method}() orders numbers as text, so 10 comes before 9. Give it a function that compares two numbers.`,
    ja: `${method}() は数値も文字列として並べるので、10 が 9 より前になります。2 つの数を比べる関数を渡しましょう。`,
  }),
  'shared-rows': () => ({
    en: 'fill puts the very same array or object in every place, so a change to one changes all. Make a new one for each.',
    ja: 'fill はすべての位置に同一の配列やオブジェクトを入れるので、1 つを書き換えると全部が変わります。1 つずつ新しく作りましょう。',
  }),
  'list-as-argument': (fn) => ({
    en: `${fn} takes numbers one by one, not an array. Spread the array with three dots: ${fn}(...items).`,
    ja: `${fn} に渡すのは配列ではなく、1 つずつの数値です。${fn}(...items) のように展開しましょう。`,
  }),
  'caret-power': () => ({
    en: '^ is not a power in TypeScript: it combines bits. A power is written **.',
    ja: 'TypeScript の ^ は累乗ではなく、ビット演算です。累乗は ** と書きます。',
  }),
  'comment-division': () => ({
    en: '// starts a comment, so the rest of this line is ignored. For whole-number division, use Math.floor(a / b).',
    ja: '// はコメントの始まりなので、この行の残りは無視されます。整数の割り算には Math.floor(a / b) を使います。',
  }),
  'error-not-thrown': () => ({
    en: 'This makes an Error, but does not throw it. That takes the word throw.',
    ja: 'Error を作っているだけで、投げていません。例外を投げるには throw が必要です。',
  }),
  'and-or-choice': (code) => ({
    en: `${code} goes wrong when the value to choose is 0, which counts as false. Choose with ? and :.`,
    ja: `${code} は、選びたい値が 0 のとき（偽とみなされるため）うまく動きません。? と : を使いましょう。`,
  }),
  'comma-pair': (code) => ({
    en: `The commas in ${code} make no pair: only the last value counts. Several values go together in [ ] or { }.`,
    ja: `${code} のカンマは値の組を作らず、最後の値だけが使われます。複数の値は [ ] や { } でまとめます。`,
  }),
  'indexed-map': (map) => ({
    en: `${map} is a Map, and [ ] adds no entry to it. Use ${map}.set(key, value).`,
    ja: `${map} は Map なので、[ ] では要素を追加できません。${map}.set(キー, 値) を使いましょう。`,
  }),
  'replaces-parameter': (name) => ({
    en: `This makes ${name} the name of a new array. The caller's array stays as it was: change its items.`,
    ja: `これでは ${name} が新しい配列を指すだけで、呼び出し側の配列は変わりません。要素を書き換えましょう。`,
  }),
  'hides-name': (name) => ({
    en: `This line declares a new ${name}, which hides the ${name} from outside.`,
    ja: `この行で新しく宣言した ${name} が、外側の ${name} を隠しています。`,
  }),
  'changes-argument': (name) => ({
    en: `This line changes ${name}, which belongs to the caller and is needed afterwards. Work on a copy.`,
    ja: `この行は、呼び出し側から渡された ${name} を書き換えていますが、元の値は後で必要です。コピーを作って、そちらを使いましょう。`,
  }),
  'kept-state': (name) => ({
    en: `${name} is outside the function, so it keeps its value from one call to the next. Move it inside, so that every call starts afresh.`,
    ja: `${name} は関数の外にあるので、前回の呼び出しの値が残ります。関数の中に移し、毎回初期化しましょう。`,
  }),
};
