import type { Cause } from '../cause.ts';
import type { Field } from '../fields.ts';
import { gave } from '../likeness.ts';

const holdsValuesOf = (field: Field, other: Field): boolean =>
  field.comparisons.every((each, index) => gave(each, other.comparisons[index]?.expected ?? null));

export const fieldsSwapped: Cause<{ name: string; other: string }> = {
  id: 'fields-swapped',
  find({ wrongFields: [a, b, ...more] }) {
    if (!a || !b || more.length > 0) return undefined;
    return holdsValuesOf(a, b) && holdsValuesOf(b, a) && { name: a.name, other: b.name };
  },
  en: {
    label: 'Fields swapped',
    explain: ({ name, other }) => `${name} and ${other} are swapped: each holds the other's value.`,
  },
  ja: {
    label: '値の入れ替わり',
    explain: ({ name, other }) => `${name} と ${other} の値が入れ替わっています。`,
  },
};
