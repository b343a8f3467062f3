import { counted } from '../../base/language.ts';
import { answerOf, type Cause, type InField, your } from '../cause.ts';
import type { Field } from '../fields.ts';
import type { Comparison } from '../likeness.ts';
import { inNumbers } from '../numbers.ts';

const MAX_DECIMALS = 10;
/** How many last places a value may be off by when it was computed from a rounded one. */
const ROUNDING_SPREAD = 100;

/** The number of decimals that all the student's numbers were cut to, if they are the right ones but for that. */
function decimalsRoundedTo(numbers: Comparison<number>[]): number | undefined {
  const places = Array.from({ length: MAX_DECIMALS + 1 }, (_, decimals) => decimals);
  const decimals = places.find((each) => numbers.every(({ got }) => Number(got.toFixed(each)) === got));
  if (decimals === undefined || numbers.every(({ got }) => got === 0)) return undefined;
  // Just under one last place: whole numbers that are 1 apart are simply different numbers.
  const lastPlace = 10 ** -decimals * (1 - 1e-9);
  const isCut = ({ expected, got }: Comparison<number>): boolean =>
    Math.abs(got - expected) < lastPlace + Math.abs(expected) * 1e-14;
  return numbers.every(isCut) ? decimals : undefined;
}

export const rounded: Cause<InField & { amount: number }> = {
  id: 'rounded',
  find: (clues) =>
    inNumbers(clues, 1, (numbers) => {
      const amount = decimalsRoundedTo(numbers);
      return amount !== undefined && { amount };
    }),
  en: {
    label: 'Rounded',
    explain: ({ field, amount }) =>
      `${your(field)} is rounded or cut to ${counted(amount, 'decimal place')}, which loses digits that count. Keep every digit unless the task says to round.`,
  },
  ja: {
    label: '丸めている',
    explain: ({ field, amount }) =>
      `${answerOf(field)}が小数点以下 ${amount} 桁に丸められ（または切り捨てられ）、必要な桁が失われています。課題に指示がなければ、丸めずに計算しましょう。`,
  },
};

/** One field was rounded, and the others were computed from it. */
export const roundedEarly: typeof rounded = {
  ...rounded,
  find({ wrongFields, returned }) {
    for (const { name, numbers } of returned.length > 0 ? wrongFields : []) {
      const amount = numbers && decimalsRoundedTo(numbers);
      if (amount && wrongFields.every((field) => isOffByRounding(field, amount))) return { field: name, amount };
    }
    return undefined;
  },
};

function isOffByRounding({ numbers }: Field, decimals: number): boolean {
  const reach = ROUNDING_SPREAD * 10 ** -decimals;
  return !!numbers?.every(({ expected, got }) => Math.abs(got - expected) <= reach * Math.max(1, Math.abs(expected)));
}
