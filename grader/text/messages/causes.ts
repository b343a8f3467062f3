import type { Cause, Kind } from '../../diagnose/evidence.ts';
import type { Language } from '../language.ts';

/** For each cause, a few words for lists, and the explanation. `fn` is the function that the exercise asks for. */
type CauseMessages = {
  [Id in Cause['id']]: [label: string, explain: (cause: Cause & { id: Id }, fn: string) => string];
};

const KINDS: Record<Language, Record<Kind, string>> = {
  en: {
    number: 'a number',
    string: 'a string',
    boolean: 'true or false',
    list: 'an array',
    object: 'an object',
    other: 'something else',
  },
  ja: {
    number: '数値',
    string: '文字列',
    boolean: '真偽値',
    list: '配列',
    object: 'オブジェクト',
    other: '別の種類の値',
  },
};

const your = (field: string): string => (field ? `Your value of ${field}` : 'Your answer');
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const answerOf = (field: string): string => (field ? `${field} の値` : '答え');

const PLAIN: Record<string, string> = {
  '、': ',',
  '。': '.',
  '「': '[',
  '」': ']',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '−': '-',
  '×': '*',
  '÷': '/',
};
const plain = (character: string): string => PLAIN[character] ?? character.normalize('NFKC');

const en: CauseMessages = {
  'imported-exercise-fails': [
    'An imported exercise fails',
    ({ name }) =>
      `This file imports ${name}, which does not pass yet. Fix ${name} first: this exercise may then pass as it is.`,
  ],
  'full-width-character': [
    'Full-width character',
    ({ name }) =>
      `The code has the character ${name} where the plain ${plain(name)} belongs. They look alike, but only the plain one is code. Type it again with the keyboard in half-width mode.`,
  ],
  'export-missing': [
    'Not exported',
    ({ line }, fn) =>
      line
        ? `${fn} is there, but it is not exported, so the grader cannot call it. Put "export" at the start of line ${line}.`
        : `The file has no function called ${fn}. Write it as "export function ${fn}(…)".`,
  ],
  'export-misspelt': [
    'Exported under another name',
    ({ name }, fn) =>
      `The file exports ${name}, but the grader calls ${fn}. The name must match exactly, capital letters too.`,
  ],
  'default-export': [
    'Default export',
    (_, fn) =>
      `The file has a default export, but the grader calls ${fn} by name. Write "export function ${fn}(…)", without "default".`,
  ],
  'export-not-function': [
    'The export is not a function',
    (_, fn) => `${fn} is exported, but it is not a function. The grader calls it with many different inputs.`,
  ],
  'first-call-only': [
    'Right on the first call only',
    () =>
      'Only the first call is right: each failing case passes when it is run alone. A variable outside the function keeps its value from one call to the next. Move it inside, so that every call starts afresh.',
  ],
  'examples-only': [
    'Right on the examples only',
    () =>
      'The examples pass, but most other inputs do not. The code relies on something that is true only of the examples, such as their numbers, their length or their order.',
  ],
  'constant-answer': [
    'The same answer for every input',
    () => 'The answer is the same for every input. It must be computed from the values that are passed in.',
  ],
  'did-not-throw': [
    'Does not throw',
    () =>
      'Every ordinary case is right. What is missing is the input that has no answer: detect it, and use "throw". Returning an Error is not throwing it.',
  ],
  'nothing-returned': [
    'Nothing returned',
    (_, fn) =>
      `${fn} returns nothing (undefined). Hand the answer back with "return"; printing it with console.log only shows it, and forEach has no result.`,
  ],
  'nothing-printed': [
    'Nothing printed',
    () =>
      'The program prints nothing. Print the answer with console.log, and check that the code which does so is really called.',
  ],
  'extra-output': [
    'Extra lines printed',
    () =>
      'The right lines are all there, but others are printed too. Print only what the task asks for, in the files that you import too. For debugging, use console.error.',
  ],
  'missing-output': ['Lines missing', () => 'The lines that are printed are right, but some are missing.'],
  'unfilled-template': [
    'Placeholders printed',
    () =>
      'The placeholders are printed as they stand. They are filled in only between backticks (`), not between quotes.',
  ],
  'different-words': [
    'Different wording',
    () => 'The numbers are right, but the text around them differs from the format in the task.',
  ],
  'items-undefined': [
    'Undefined values',
    ({ field }) =>
      `${your(field)} holds undefined where values belong. A callback with { braces } needs its own "return", and a misspelt property reads as undefined.`,
  ],
  'string-for-number': [
    'A string for a number',
    ({ field }) =>
      `${your(field)} has text (a string) where a number belongs. toFixed gives a string, so does + when either side is one, and so do the indexes of for…in. Return the number itself, unrounded.`,
  ],
  'not-a-number': [
    'NaN',
    ({ field }) =>
      `${your(field)} has NaN ("not a number") in it. That comes from arithmetic on undefined, such as an index past the end of an array or a sum that was never set to 0; from arithmetic on a whole array or object; or from 0 / 0.`,
  ],
  'wrapped-in-list': [
    'Wrapped in an array',
    ({ field }) => `${your(field)} is right, but has one pair of [ ] too many, around it or around each item.`,
  ],
  'wrong-type': [
    'The wrong kind of value',
    ({ field, expected, got }) => `${your(field)} is ${KINDS.en[got]}, but the task asks for ${KINDS.en[expected]}.`,
  ],
  'wrong-keys': [
    'Other property names',
    ({ name, got }) =>
      `The returned object has no ${name}${got && ` (it has ${got})`}. The property names must be those in the task.`,
  ],
  'fields-swapped': [
    'Fields swapped',
    ({ name, other }) => `${name} and ${other} are swapped: each holds the other's value.`,
  ],
  'list-empty': [
    'Empty array',
    ({ field }) =>
      `${your(field)} is always an empty array. Check that the loop runs at all, and that it adds each item.`,
  ],
  'list-reversed': ['Array reversed', ({ field }) => `${your(field)} has the right items in reverse order.`],
  'list-reordered': [
    'Array in another order',
    ({ field }) =>
      `${your(field)} has the right items in another order. Keep the order of the input: sort and reverse change the array that they are called on.`,
  ],
  'list-shifted': [
    'Array shifted',
    ({ field }) =>
      `${your(field)} has the right items, shifted by one place. Indexes start at 0 and end at length - 1.`,
  ],
  'list-short': [
    'Array too short',
    ({ field, amount }) =>
      `${your(field)} is always ${counted(amount, 'item')} short; the other items are right. Check where the loop starts and ends: indexes run from 0 to length - 1.`,
  ],
  'list-long': [
    'Array too long',
    ({ field, amount }) =>
      `${your(field)} always has ${counted(amount, 'item')} too many; the other items are right. Check where the loop ends, and what the array holds at the start.`,
  ],
  'sign-flipped': [
    'Sign flipped',
    ({ field }) =>
      `${your(field)} has the right size but the opposite sign. Look for a subtraction the wrong way round, or a missing minus.`,
  ],
  'absolute-value': [
    'Sign lost',
    ({ field }) => `${your(field)} has the right size, but is never negative. Keep the sign.`,
  ],
  squared: [
    'The square of the answer',
    ({ field }) =>
      `${your(field)} is the square of the right one. A square root is missing, or there is one squaring too many.`,
  ],
  'square-root': [
    'The root of the answer',
    ({ field }) =>
      `${your(field)} is the square root of the right one. A squaring is missing, or there is one root too many.`,
  ],
  reciprocal: [
    'A fraction upside down',
    ({ field }) => `${your(field)} is 1 divided by the right one. A division is the wrong way round.`,
  ],
  'constant-factor': [
    'A constant factor',
    ({ field, amount }) =>
      `${your(field)} is always ${amount} times the right one. Check the constants in the formula.`,
  ],
  'constant-offset': [
    'A constant offset',
    ({ field, amount }) =>
      `${your(field)} is always ${Math.abs(amount)} too ${amount > 0 ? 'high' : 'low'}. Check the value that you start from.`,
  ],
  'count-factor': [
    'A factor of n',
    ({ field, factor, name }) =>
      `${your(field)} is always the right one ${factor}, where n is the length of ${name}. Check what you divide by, and how often.`,
  ],
  rounded: [
    'Rounded',
    ({ field, amount }) =>
      `${your(field)} is rounded or cut to ${counted(amount, 'decimal place')}, which loses digits that count. Keep every digit unless the task says to round.`,
  ],
};

const ja: CauseMessages = {
  'imported-exercise-fails': [
    'import した演習が不合格',
    ({ name }) =>
      `このファイルが import している ${name} が、まだ合格していません。先に ${name} を直しましょう。それだけでこの演習も合格するかもしれません。`,
  ],
  'full-width-character': [
    '全角文字',
    ({ name }) =>
      `コードの中に全角の「${name}」があります。見た目は似ていますが、コードに使えるのは半角の「${plain(name)}」だけです。半角入力に切り替えて打ち直しましょう。`,
  ],
  'export-missing': [
    'export がない',
    ({ line }, fn) =>
      line
        ? `${fn} は書かれていますが、export されていないため、採点で呼び出せません。${line} 行目の先頭に「export」を付けましょう。`
        : `${fn} という関数がありません。「export function ${fn}(…)」の形で書きましょう。`,
  ],
  'export-misspelt': [
    '関数名が違う',
    ({ name }, fn) =>
      `export されているのは ${name} ですが、採点で呼び出すのは ${fn} です。大文字と小文字も含めて、同じ名前にしましょう。`,
  ],
  'default-export': [
    'default export',
    (_, fn) =>
      `default export になっていますが、採点では ${fn} を名前で呼び出します。「default」を付けずに「export function ${fn}(…)」と書きましょう。`,
  ],
  'export-not-function': [
    '関数ではない',
    (_, fn) => `${fn} は export されていますが、関数ではありません。採点では、さまざまな入力を渡して呼び出します。`,
  ],
  'first-call-only': [
    '最初の呼び出しだけ正しい',
    () =>
      '正しいのは最初の呼び出しだけです。失敗したケースも、単独で実行すると合格します。関数の外にある変数に、前回の値が残っています。変数を関数の中に移し、毎回初期化しましょう。',
  ],
  'examples-only': [
    '例題だけ正しい',
    () =>
      '例題には合格しますが、ほかの入力ではほとんど合いません。例題の数値、個数、並び順など、例題でしか成り立たないことに頼っています。',
  ],
  'constant-answer': [
    'どの入力にも同じ答え',
    () => 'どの入力にも同じ答えを返しています。渡された値から計算しましょう。',
  ],
  'did-not-throw': [
    '例外を投げていない',
    () =>
      '通常のケースはすべて正解です。残るのは、答えが決まらない入力です。それを見分けて、throw で例外を投げましょう。Error を return しても、投げたことにはなりません。',
  ],
  'nothing-returned': [
    '戻り値がない',
    (_, fn) =>
      `${fn} が何も返していません（undefined）。答えは「return」で返しましょう。console.log は画面に表示するだけで、forEach も値を返しません。`,
  ],
  'nothing-printed': [
    '出力がない',
    () => '何も出力されていません。答えを console.log で出力し、そのコードが実際に呼ばれているかも確かめましょう。',
  ],
  'extra-output': [
    '余分な行がある',
    () =>
      '正しい行はそろっていますが、余分な行も出力されています。import したファイルの出力も数えられます。課題で指定された行だけを出力し、デバッグには console.error を使いましょう。',
  ],
  'missing-output': ['行が足りない', () => '出力されている行は正しいのですが、足りない行があります。'],
  'unfilled-template': [
    '値が埋め込まれていない',
    () =>
      '埋め込みの記号がそのまま出力されています。値が埋め込まれるのは、引用符ではなくバッククォート（`）で囲んだ文字列だけです。',
  ],
  'different-words': ['書式が違う', () => '数値は合っていますが、その前後の文字が課題の書式と違います。'],
  'items-undefined': [
    '値が undefined',
    ({ field }) =>
      `${answerOf(field)}に、値の代わりに undefined が入っています。{ } で囲んだコールバックには「return」が必要です。プロパティ名の打ち間違いも undefined になります。`,
  ],
  'string-for-number': [
    '数値ではなく文字列',
    ({ field }) =>
      `${answerOf(field)}が、数値ではなく文字列になっています。toFixed の結果、文字列との + の結果、for…in の添字は、どれも文字列です。丸めずに数値のまま返しましょう。`,
  ],
  'not-a-number': [
    'NaN',
    ({ field }) =>
      `${answerOf(field)}に NaN（非数）が含まれています。配列の範囲外の要素や、0 で初期化していない変数など、undefined を使った計算、配列やオブジェクトそのものを使った計算、0 / 0 のどれかが原因です。`,
  ],
  'wrapped-in-list': [
    '配列に包まれている',
    ({ field }) => `${answerOf(field)}は合っていますが、全体または各要素を囲む [ ] が 1 組多すぎます。`,
  ],
  'wrong-type': [
    '値の種類が違う',
    ({ field, expected, got }) =>
      `${answerOf(field)}が${KINDS.ja[got]}になっていますが、課題で求めているのは${KINDS.ja[expected]}です。`,
  ],
  'wrong-keys': [
    'プロパティ名が違う',
    ({ name, got }) =>
      `返したオブジェクトに ${name} がありません${got && `（あるのは ${got}）`}。プロパティ名を課題に合わせましょう。`,
  ],
  'fields-swapped': ['値の入れ替わり', ({ name, other }) => `${name} と ${other} の値が入れ替わっています。`],
  'list-empty': [
    '配列が空',
    ({ field }) =>
      `${answerOf(field)}が、いつも空の配列です。ループが実際に回っているか、要素を追加しているかを確かめましょう。`,
  ],
  'list-reversed': ['配列が逆順', ({ field }) => `${answerOf(field)}は、要素は合っていますが、順序が逆です。`],
  'list-reordered': [
    '配列の順序が違う',
    ({ field }) =>
      `${answerOf(field)}は、要素は合っていますが、順序が違います。入力と同じ順序を保ちましょう。sort や reverse は、元の配列そのものを並べ替えます。`,
  ],
  'list-shifted': [
    '配列がずれている',
    ({ field }) => `${answerOf(field)}は、要素の位置が 1 つずれています。添字は 0 から length - 1 までです。`,
  ],
  'list-short': [
    '配列が短い',
    ({ field, amount }) =>
      `${answerOf(field)}は、いつも要素が ${amount} 個足りません（ほかの要素は合っています）。ループの始まりと終わりを確かめましょう。添字は 0 から length - 1 までです。`,
  ],
  'list-long': [
    '配列が長い',
    ({ field, amount }) =>
      `${answerOf(field)}は、いつも要素が ${amount} 個多すぎます（ほかの要素は合っています）。ループの終わりと、配列の最初の中身を確かめましょう。`,
  ],
  'sign-flipped': [
    '符号が逆',
    ({ field }) =>
      `${answerOf(field)}は、大きさは合っていますが、符号が逆です。引き算の順序や、マイナスの付け忘れを確かめましょう。`,
  ],
  'absolute-value': [
    '符号が消えている',
    ({ field }) =>
      `${answerOf(field)}は、大きさは合っていますが、負になるはずのところも正になっています。符号を残しましょう。`,
  ],
  squared: [
    '正解の 2 乗',
    ({ field }) => `${answerOf(field)}が、正解の 2 乗になっています。平方根を取り忘れたか、2 乗が 1 回多すぎます。`,
  ],
  'square-root': [
    '正解の平方根',
    ({ field }) => `${answerOf(field)}が、正解の平方根になっています。2 乗を忘れたか、平方根が 1 回多すぎます。`,
  ],
  reciprocal: [
    '分子と分母が逆',
    ({ field }) => `${answerOf(field)}が、正解の逆数になっています。割る数と割られる数が逆です。`,
  ],
  'constant-factor': [
    '定数倍のずれ',
    ({ field, amount }) =>
      `${answerOf(field)}が、いつも正解の ${amount} 倍になっています。式の中の定数を確かめましょう。`,
  ],
  'constant-offset': [
    '一定のずれ',
    ({ field, amount }) =>
      `${answerOf(field)}が、いつも正解より ${Math.abs(amount)} だけ${amount > 0 ? '大きく' : '小さく'}なっています。最初の値を確かめましょう。`,
  ],
  'count-factor': [
    '個数 n によるずれ',
    ({ field, factor, name }) =>
      `${answerOf(field)}が、いつも「正解 ${factor}」になっています（n は ${name} の要素数）。何で、何回割っているかを確かめましょう。`,
  ],
  rounded: [
    '丸めている',
    ({ field, amount }) =>
      `${answerOf(field)}が小数点以下 ${amount} 桁に丸められ（または切り捨てられ）、必要な桁が失われています。課題に指示がなければ、丸めずに計算しましょう。`,
  ],
};

const causeMessages = { en, ja };

export function explainCause(cause: Cause, fn: string, language: Language): string {
  const explain = causeMessages[language][cause.id][1] as (cause: Cause, fn: string) => string;
  return explain(cause, fn);
}

export const labelCause = (id: Cause['id'], language: Language): string => causeMessages[language][id][0];
