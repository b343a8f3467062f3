import { isFields, type Value } from '../../values/value.ts';
import { type Cause, inReturned } from '../cause.ts';
import type { Comparison } from '../likeness.ts';

function missingKeys({ expected, got }: Comparison<Value>): string {
  if (!isFields(expected) || !isFields(got)) return '';
  const missing = Object.keys(expected).filter((key) => !Object.hasOwn(got, key));
  return missing.join(', ');
}

export const wrongKeys: Cause<{ name: string; got: string }> = {
  id: 'wrong-keys',
  find: (clues) =>
    inReturned(clues, (wrong) => {
      const first = wrong[0] as Comparison<Value>;
      const name = missingKeys(first);
      if (!name || wrong.some((each) => missingKeys(each) !== name)) return undefined;
      const keys = Object.keys(first.got as object).slice(0, 8);
      return { name, got: keys.join(', ').slice(0, 80) };
    }),
  en: {
    label: 'Other property names',
    explain: ({ name, got }) =>
      `The returned object has no ${name}${got && ` (it has ${got})`}. The property names must be those in the task.`,
  },
  ja: {
    label: 'プロパティ名が違う',
    explain: ({ name, got }) =>
      `返したオブジェクトに ${name} がありません${got && `（あるのは ${got}）`}。プロパティ名を課題に合わせましょう。`,
  },
};
