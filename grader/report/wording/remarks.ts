// Each remark in words.
import type { Catalogue, Language } from '../../base/language.ts';
import { nearest } from '../../base/nearest.ts';
import type { Details, Remark, Shown, Slip, Trait, Trap } from '../../diagnose/remark.ts';
import { cutShort } from '../../values/abridge.ts';
import { formatValue } from '../../values/format.ts';
import { isFields, isOdd, type Value } from '../../values/value.ts';
import { SLIP_WORDS } from './slips.ts';
import { TRAP_WORDS } from './traps.ts';
import { TYPE_ERROR_WORDS } from './type-errors.ts';

type Words = Catalogue<string>;
type Others = Omit<Details, Slip | Trap>;

const shown = (value: Value): string => cutShort(formatValue(value), 50);
const values = (all: Shown[]): Words => ({
  en: all.map(({ code, value }) => `${code} is ${shown(value)}`).join(' and '),
  ja: all.map(({ code, value }) => `${code} は ${shown(value)}`).join('、'),
});

function describeSort(value: Value): Words {
  if (Array.isArray(value)) return { en: 'a whole array', ja: '配列そのもの' };
  if (typeof value === 'string') return { en: `the text ${shown(value)}`, ja: `文字列 ${shown(value)} ` };
  if (isOdd(value, '[Function]')) return { en: 'a function that was not called', ja: '呼び出していない関数' };
  return isFields(value)
    ? { en: 'a whole object', ja: 'オブジェクトそのもの' }
    : { en: shown(value), ja: `${shown(value)} ` };
}

function conditionOf({ name, trait, side, limit }: Details['fails-when']): Words {
  const it: Words = name ? { en: name, ja: `${name} ` } : { en: 'the input', ja: '入力' };
  const isAbove = side === 'above';
  const count: Words = {
    en: `${isAbove ? 'more' : 'fewer'} than ${limit}`,
    ja: `${limit} より${isAbove ? '多い' : '少ない'}`,
  };
  const conditions: Record<Trait, Words> = {
    length: { en: `the items in ${it.en} number ${count.en}`, ja: `${it.ja}の要素数が ${count.ja}` },
    width: { en: `the items in each row of ${it.en} number ${count.en}`, ja: `${it.ja}の各行の要素数が ${count.ja}` },
    value: { en: `${it.en} is ${side} ${limit}`, ja: `${it.ja}が ${limit} より${isAbove ? '大きい' : '小さい'}` },
    magnitude: {
      en: `${it.en} holds a number of size above ${limit}`,
      ja: `${it.ja}に絶対値が ${limit} を超える数がある`,
    },
    repeats: { en: `${it.en} holds the same number twice`, ja: `${it.ja}に同じ数が 2 回以上現れる` },
    negatives: { en: `${it.en} holds a negative number`, ja: `${it.ja}に負の数がある` },
    fractions: { en: `${it.en} holds a number that is not whole`, ja: `${it.ja}に整数でない数がある` },
    unsorted: { en: `${it.en} is not in rising order`, ja: `${it.ja}が小さい順に並んでいない` },
  };
  return conditions[trait];
}

const OTHERS: { [Id in keyof Others]: (details: Others[Id]) => Words } = {
  'no-such-item': ({ item, list, length, index }) => ({
    en: `${item} is undefined: it asks for index ${shown(index)}, and ${list} has ${length === 0 ? 'no items' : `${length} ${length === 1 ? 'item, at index 0' : `items, at indexes 0 to ${length - 1}`}`}.`,
    ja: `${item} は undefined です。添字は ${shown(index)} ですが、${list} ${length === 0 ? 'は空です' : `の要素は ${length} 個（添字は 0 から ${length - 1} まで）です`}。`,
  }),
  'no-such-property'({ owner, name, has }) {
    const names = (has.length > 0 ? has : nearest(name, ['length'])).join(', ');
    return {
      en: `${owner} has nothing called ${name}, so this gives undefined.${names && ` It has: ${names}.`}`,
      ja: `${owner} に ${name} はないので、undefined になります。${names && `あるのは ${names} です。`}`,
    };
  },
  'no-value-yet': ({ name }) => ({
    en: `${name} is used before it has been given a value, so it is undefined. Declaring a name, even with a type, gives it none.`,
    ja: `${name} は、値を入れる前に使われているので undefined です。型を書いて宣言しただけでは、値は入りません。`,
  }),
  'missing-argument': ({ callee, name }) => ({
    en: `This call gives ${callee} too few arguments, so its ${name} is undefined.`,
    ja: `この呼び出しは ${callee} に渡す引数が足りないため、${name} が undefined になります。`,
  }),
  'gives-nothing': ({ callee }) => ({
    en: `Here ${callee} gives back no value, so the result is undefined.`,
    ja: `ここで ${callee} は値を返さないので、結果は undefined になります。`,
  }),
  'branch-taken': ({ gives, because }) => ({
    en: `This condition chose ${shown(gives)}${because.length > 0 ? `, because ${values(because).en}` : ''}.`,
    ja: `この条件によって ${shown(gives)} が選ばれました。${because.length > 0 ? `このとき ${values(because).ja} です。` : ''}`,
  }),
  'bad-arithmetic': ({ gives, from }) => ({
    en: `${gives.code} gives ${shown(gives.value)}${from.length > 0 ? `, because ${values(from).en}` : ''}.`,
    ja: `${gives.code} が ${shown(gives.value)} になります。${from.length > 0 ? `このとき ${values(from).ja} です。` : ''}`,
  }),
  'not-numbers': ({ gives, from }) => ({
    en: `${gives.code} gives ${shown(gives.value)}, because ${from.code} is ${describeSort(from.value).en}, and not a number.`,
    ja: `${gives.code} が ${shown(gives.value)} になります。${from.code} が数値ではなく、${describeSort(from.value).ja}だからです。`,
  }),
  'bad-call': ({ callee, given }) => ({
    en: `${callee} passes its own exercise, so look at what this call gives it${given.length > 0 ? `: ${values(given).en}` : ''}.`,
    ja: `${callee} 自体は合格しているので、この呼び出しで渡すものを見直しましょう。${given.length > 0 ? `このとき ${values(given).ja} です。` : ''}`,
  }),
  'still-looping': ({ frozen }) => ({
    en:
      frozen.length > 0
        ? `This loop never ends, as nothing in its condition changes: ${values(frozen).en}.`
        : 'This is the loop that it was still in.',
    ja:
      frozen.length > 0
        ? `このループは、条件に使う値が変わらないため終わりません。${values(frozen).ja} のままです。`
        : 'このループが、まだ続いていました。',
  }),
  'still-calling': ({ name }) => ({
    en: `It was still in ${name}, which calls itself a great many times.`,
    ja: `${name} が自分自身を何度も呼び出していて、まだ終わっていませんでした。`,
  }),
  'prints-it': ({ text }) => ({
    en: `This line prints "${text}". Compare its words and marks with the expected output.`,
    ja: `「${text}」を出力しているのはこの行です。語句や記号を、正解の出力と見比べましょう。`,
  }),
  'only-line': ({ field, secondLine }) => ({
    en: `${field || 'The wrong value'} is worked out on this line ${secondLine ? `and line ${secondLine} ` : ''}alone. Compare ${secondLine ? 'them' : 'it'} with the task.`,
    ja: `${field ? `${field} ` : '間違っている値'}を計算しているのは、この行${secondLine ? `と ${secondLine} 行目` : ''}だけです。課題と見比べましょう。`,
  }),
  'wrong-form': () => ({ en: 'This is the line that returns it.', ja: 'その値を返しているのは、この行です。' }),
  'thrown-away': ({ code }) => ({
    en: `${code} works out a value, and the value is thrown away: nothing stores, returns or prints it.`,
    ja: `${code} で計算した値は、代入も return も出力もされず、捨てられています。`,
  }),
  'not-called': ({ name }) => ({
    en: `${name} is a function, and is not called here. A call needs ( ) after the name.`,
    ja: `${name} は関数ですが、ここでは呼び出されていません。呼び出すには、名前の後に ( ) が必要です。`,
  }),
  'compared-with-nothing': ({ name }) => ({
    en: `${name} is undefined here, so this comparison is false whatever the other side is.`,
    ja: `ここでは ${name} が undefined なので、相手の値にかかわらず、この比較は偽になります。`,
  }),
  'throw-message': () => ({
    en: 'It is right to throw here, but the message is not the one that the task asks for.',
    ja: 'ここで例外を投げるのは正しいのですが、メッセージが課題の指定と違います。',
  }),
  'static-field': ({ name }) => ({
    en: `${name} is static, so all objects of this class share one. Each needs its own, in this.${name}.`,
    ja: `${name} は static なので、このクラスのすべてのオブジェクトで共有されます。this.${name} として、それぞれに持たせましょう。`,
  }),
  'prints-more': ({ text }) => ({
    en: `This line prints "${text}" after the right output has ended.`,
    ja: `正しい出力が終わった後に、この行が「${text}」を出力しています。`,
  }),
  'never-used': ({ name }) => ({
    en: `The code never uses ${name}, though the cases differ in it.`,
    ja: `${name} はケースごとに違いますが、コードの中で一度も使われていません。`,
  }),
  'never-called': ({ name }) => ({
    en: `Nothing calls ${name}, so it never runs. A program reads its input and prints by itself.`,
    ja: `${name} はどこからも呼び出されていないので、実行されません。入力の読み込みと出力も、自分で書く必要があります。`,
  }),
  'never-changed': ({ name }) => ({
    en: `${name} is never changed after it is declared.`,
    ja: `${name} は、宣言した後に一度も更新されていません。`,
  }),
  'input-unread': () => ({
    en: 'The program never reads its input, so it works on the same values every time.',
    ja: '入力を読み込んでいないので、いつも同じ値で計算しています。',
  }),
  'fails-when': (details) => ({
    en: `It fails only when ${conditionOf(details).en}. What does the code do differently then?`,
    ja: `失敗するのは、${conditionOf(details).ja}場合だけです。そのとき、コードの動きはどう変わるでしょうか。`,
  }),
  'nearly-right': () => ({
    en: 'The answers are close, but not close enough. That comes from too few steps, from rounding, or from a less accurate method than the task needs.',
    ja: '答えは近いのですが、精度が足りません。反復の回数、途中での丸め、計算方法の精度を見直しましょう。',
  }),
  'type-error': ({ code, names }) => TYPE_ERROR_WORDS[code](...names),
  python: ({ python, instead }) => ({
    en: `"${python}" is Python. In TypeScript, write: ${instead}`,
    ja: `「${python}」は Python の書き方です。TypeScript では次のように書きます: ${instead}`,
  }),
  'code-fence': () => ({
    en: 'The lines of three backticks are not code: they came along with a copy and paste. Remove them, here and at the end.',
    ja: 'バッククォート 3 つの行はコードではなく、貼り付けのときに入ったものです。この行と末尾の行を削除しましょう。',
  }),
  'never-closed': ({ bracket, openedAt }) => ({
    en: `A ${bracket} that is opened on line ${openedAt} is never closed.`,
    ja: `${openedAt} 行目で開いた ${bracket} が閉じられていません。`,
  }),
  'missing-times': ({ code }) => ({
    en: `${code} is not a product in TypeScript. Write * for every multiplication.`,
    ja: `TypeScript では、${code} は掛け算になりません。掛け算には必ず * を書きます。`,
  }),
  'default-import': ({ name }) => ({
    en: `An import by name needs braces: import { ${name} } from …`,
    ja: `名前を指定する import には { } が必要です: import { ${name} } from …`,
  }),
  'not-exported': ({ name, file, has }) => ({
    en: `${file} exports nothing called ${name}.${has.length > 0 ? ` It exports: ${has.join(', ')}.` : ''}`,
    ja: `${file} は ${name} を export していません。${has.length > 0 ? `export しているのは ${has.join('、')} です。` : ''}`,
  }),
};

const AFTER_A_SLIP = {
  alone: {
    en: ' One small change here makes every visible case pass.',
    ja: 'ここを少し直すだけで、すべての公開ケースに合格します。',
  },
  oneOfSeveral: { en: ' It is not the only slip.', ja: '間違いは、ほかにもあります。' },
};

export const isSlip = (remark: Remark): remark is Extract<Remark, { id: Slip }> => Object.hasOwn(SLIP_WORDS, remark.id);

/** Empty for a remark of a later release. */
export function wordRemark(remark: Remark, language: Language): string {
  const { id } = remark;
  if (isSlip(remark))
    return SLIP_WORDS[remark.id][language] + AFTER_A_SLIP[remark.isOneOfSeveral ? 'oneOfSeveral' : 'alone'][language];
  if (Object.hasOwn(TRAP_WORDS, id) && 'name' in remark) return TRAP_WORDS[id as Trap](remark.name)[language];
  const word = OTHERS[id as keyof Others] as ((details: Remark) => Words) | undefined;
  return word?.(remark)[language] ?? '';
}
