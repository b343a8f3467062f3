// With no line to point to: what the failing cases have in common, and the passing ones lack.
import type { Remark, Trait } from '../../diagnose/remark.ts';
import { numbersIn } from '../../values/compare.ts';
import { numeralsIn } from '../../values/tokens.ts';
import { isFields, type Value } from '../../values/value.ts';
import type { Baseline, Scene } from '../scene.ts';

/** The most that a split may owe to chance. The size of the input is the first thing to suspect, so it needs less. */
const CHANCE = { ofSize: 1 / 12, ofOthers: 1 / 100 };
const NEARLY = 1e-3;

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
    ) ?? (failing.every(isNearlyRight) ? { id: 'nearly-right' } : undefined)
  );
}

function findSplit(failing: Baseline[], passing: Baseline[]): Remark | undefined {
  const chance = failing.reduce((product, _, index) => (product * (index + 1)) / (passing.length + index + 1), 1);
  const [failed, passed] = [failing, passing].map((some) => some.map(({ asked }) => argumentsOf(asked.input))) as [
    Record<string, Value>[],
    Record<string, Value>[],
  ];

  for (const [name, value] of Object.entries(failed[0] ?? {})) {
    for (const trait of Object.keys(traitsOf(value)) as Trait[]) {
      const [wrong, right] = [failed, passed].map((some) =>
        some.map((args) => traitsOf(args[name])[trait] ?? Number.NaN),
      ) as [number[], number[]];
      const isSize = trait === 'length' || trait === 'width';
      if (Math.min(...wrong) > Math.max(...right) && chance <= (isSize ? CHANCE.ofSize : CHANCE.ofOthers))
        return { id: 'fails-when', name, trait, side: 'above', limit: Math.max(...right) };
      if (
        Math.max(...wrong) < Math.min(...right) &&
        (isSize || trait === 'value') &&
        chance <= (isSize ? CHANCE.ofSize : CHANCE.ofOthers)
      )
        return { id: 'fails-when', name, trait, side: 'below', limit: Math.min(...right) };
    }
  }
  return undefined;
}

function isNearlyRight({ asked, outcome }: Baseline): boolean {
  if (outcome.kind !== 'returned') return false;
  const [due, given] = [numbersIn(asked.expected), numbersIn(outcome)];
  const size = Math.max(...due.map(Math.abs));
  const gaps = due.map((number, index) => Math.abs(number - (given[index] ?? Number.NaN)));
  return (
    due.length === given.length &&
    !asked.tolerance.isCount &&
    gaps.some((gap) => gap > 0) &&
    gaps.every((gap) => gap <= NEARLY * Math.max(size, NEARLY))
  );
}
