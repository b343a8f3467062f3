// With no line to point to: what the failing cases have in common, and the passing ones lack.
import type { Remark, Trait } from '../../diagnose/remark.ts';
import { numeralsIn } from '../../values/tokens.ts';
import { isFields, type Value } from '../../values/value.ts';
import { isNearlyRight } from '../progress.ts';
import type { Baseline, Scene } from '../scene.ts';

/** The most that a split may owe to chance. The size of the input is the first thing to suspect, so it needs less. */
const CHANCE = { ofSize: 1 / 12, ofOthers: 1 / 100 };

type Traits = Partial<Record<Trait, number>>;

function traitsOf(value: Value | undefined): Traits {
  if (typeof value === 'number') return { value };
  if (typeof value === 'string') return { length: value.length };
  if (!Array.isArray(value)) return {};
  const numbers = value.filter((item) => typeof item === 'number');
  const width = Array.isArray(value[0]) ? value[0].length : undefined;
  if (numbers.length < value.length) return { length: value.length, width };
  return {
    length: value.length,
    repeats: Number(new Set(numbers).size < numbers.length),
    negatives: Number(numbers.some((number) => number < 0)),
    fractions: Number(!numbers.every(Number.isInteger)),
    unsorted: Number(numbers.some((number, index) => number < (numbers[index - 1] ?? number))),
    magnitude: numbers.reduce((most, number) => Math.max(most, Math.abs(number)), 0),
  };
}

/** A program's input has no name. It is one number, or a list of them. */
function argumentsOf(input: Value): Record<string, Value> {
  if (isFields(input)) return input;
  const numbers = numeralsIn(String(input)).map(Number);
  return { '': numbers.length === 1 ? (numbers[0] as number) : numbers };
}

export function findPattern({ cases }: Scene): Remark | undefined {
  const ordinary = cases.filter(({ asked }) => asked.expected.kind !== 'threw');
  const failing = ordinary.filter(({ passes }) => !passes);
  if (failing.length === 0) return undefined;
  return (
    findSplit(
      failing,
      ordinary.filter(({ passes }) => passes),
    ) ?? (failing.every(({ asked, outcome }) => isNearlyRight(asked, outcome)) ? { id: 'nearly-right' } : undefined)
  );
}

function findSplit(failing: Baseline[], passing: Baseline[]): Remark | undefined {
  const [failed = [], passed = []] = [failing, passing].map((some) =>
    some.map(({ asked }) => argumentsOf(asked.input)),
  );
  /** That the failing cases all lie among so many, if any case were as likely to fail as another. */
  const chanceOf = (among: number): number =>
    failing.reduce((product, _, index) => (product * (among - index)) / (failing.length + passing.length - index), 1);

  const splits = Object.entries(failed[0] ?? {}).flatMap(([name, value]) =>
    (Object.keys(traitsOf(value)) as Trait[]).flatMap((trait) => {
      const isSize = trait === 'length' || trait === 'width';
      const sides = isSize || trait === 'value' ? (['above', 'below'] as const) : (['above'] as const);
      return sides.flatMap((side) => {
        const sign = side === 'above' ? 1 : -1;
        const [wrong = [], right = []] = [failed, passed].map((some) =>
          some.map((args) => sign * (traitsOf(args[name])[trait] ?? Number.NaN)),
        );
        const safe = right.filter((amount) => amount < Math.min(...wrong));
        const chance = chanceOf(wrong.length + right.length - safe.length);
        const isSure = chance <= (isSize && safe.length === right.length ? CHANCE.ofSize : CHANCE.ofOthers);
        return isSure
          ? { chance, remark: { id: 'fails-when', name, trait, side, limit: sign * Math.max(...safe) + 0 } as const }
          : [];
      });
    }),
  );
  return splits.sort((a, b) => a.chance - b.chance)[0]?.remark;
}
