// The type checker's errors in a beginner's words. Each is given what the checker's own message quotes, in order.
import type { Catalogue } from '../../base/language.ts';
import type { TypeErrorCode } from '../../diagnose/remark.ts';

type Wording = (...names: string[]) => Catalogue<string>;

const noSuchProperty: Wording = (name, type, meant) => ({
  en: `A value of type ${type} has nothing called ${name}.${meant ? ` Did you mean ${meant}?` : ''}`,
  ja: `${type} 型の値に ${name} はありません。${meant ? `${meant} のことでしょうか。` : ''}`,
});
const notANumber: Wording = () => ({
  en: 'This line does arithmetic on something that is not a number.',
  ja: 'この行は、数値でないものを使って計算しています。',
});
const alwaysTheSame: Wording = () => ({
  en: 'This condition always comes out the same, whatever the input.',
  ja: 'この条件は、どんな入力でも同じ結果になります。',
});

export const TYPE_ERROR_WORDS: Record<TypeErrorCode, Wording> = {
  2322: (given, wanted) => ({
    en: `This line gives a value of type ${given}, where ${wanted} is needed.`,
    ja: `この行では ${wanted} 型の値が必要ですが、${given} 型の値になっています。`,
  }),
  2339: noSuchProperty,
  2345: (given, wanted) => ({
    en: `This call passes a value of type ${given}, where the function takes ${wanted}.`,
    ja: `この呼び出しは ${given} 型の値を渡していますが、関数が受け取るのは ${wanted} 型です。`,
  }),
  2362: notANumber,
  2363: notANumber,
  2365: (operator, left, right) => ({
    en: `${operator} does not work between values of type ${left} and ${right}.`,
    ja: `${left} 型と ${right} 型の間では、${operator} は使えません。`,
  }),
  2367: (left, right) => ({
    en: `This compares values of type ${left} and ${right}, which are never the same.`,
    ja: `${left} 型と ${right} 型の値を比べていますが、この 2 つが同じになることはありません。`,
  }),
  2551: noSuchProperty,
  2554: (wanted, given) => ({
    en: `This call has the wrong number of arguments: ${given}, where the function takes ${wanted}.`,
    ja: `この呼び出しの引数は ${given} 個ですが、関数が受け取るのは ${wanted} 個です。`,
  }),
  2774: alwaysTheSame,
  2872: alwaysTheSame,
  2873: alwaysTheSame,
};
