// Causes that show in the form of an answer. Each must hold on every case.
import { leavesOf } from '../values/paths.ts';
import { isFields, isOdd, numberIn, type Value } from '../values/value.ts';
import type { Cause, Kind } from './evidence.ts';
import { gave, isWrong, type Part, type Sample } from './parts.ts';

function kindOf(value: Value): Kind {
  if (numberIn(value) !== undefined) return 'number';
  if (Array.isArray(value)) return 'list';
  if (isFields(value)) return 'object';
  if (typeof value === 'string') return 'string';
  return typeof value === 'boolean' ? 'boolean' : 'other';
}

const leafValues = (value: Value): Value[] => leavesOf(value).map((leaf) => leaf.value);

export function findTypeCause(field: string, samples: Sample[]): Cause | undefined {
  const wrong = samples.filter(isWrong);
  const all = (holds: (sample: Sample) => boolean): boolean => wrong.every(holds);
  const only = (value: Value, holds: (leaf: Value) => boolean): boolean =>
    leafValues(value).length > 0 && leafValues(value).every(holds);
  const isUndefined = (value: Value): boolean => isOdd(value, 'undefined');

  if (field === '' && all(({ got }) => isUndefined(got))) return { id: 'nothing-returned' };
  if (all(({ got }) => only(got, isUndefined))) return { id: 'items-undefined', field };
  const isNumeral = (leaf: Value): boolean => typeof leaf === 'string' && /^[-+\d.e]+$/i.test(leaf);
  if (
    all(
      ({ expected, got }) =>
        kindOf(expected) === (kindOf(got) === 'string' ? 'number' : kindOf(got)) &&
        only(expected, (leaf) => typeof leaf === 'number') &&
        only(got, isNumeral),
    )
  ) {
    return { id: 'string-for-number', field };
  }
  const eachWrapped = (value: Value): Value => (Array.isArray(value) ? value.map((item) => [item]) : [value]);
  if (all((sample) => gave(sample, [sample.expected]) || gave(sample, eachWrapped(sample.expected))))
    return { id: 'wrapped-in-list', field };
  if (samples.every(({ expected, got }) => Array.isArray(expected) && Array.isArray(got) && got.length === 0))
    return { id: 'list-empty', field };

  const [first] = wrong;
  if (!first) return undefined;
  const [expected, got] = [kindOf(first.expected), kindOf(first.got)];
  if (expected !== got && wrong.length === samples.length && all((sample) => kindOf(sample.got) === got)) {
    return { id: 'wrong-type', field, expected, got };
  }
  return findKeyCause(wrong) ?? (all(failsOnlyByNaN) ? { id: 'not-a-number', field } : undefined);
}

function findKeyCause(wrong: Sample[]): Cause | undefined {
  const missing = ({ expected, got }: Sample): string =>
    isFields(expected) && isFields(got)
      ? Object.keys(expected)
          .filter((key) => !Object.hasOwn(got, key))
          .join(', ')
      : '';
  const first = wrong[0] as Sample;
  const name = missing(first);
  if (!name || wrong.some((sample) => missing(sample) !== name)) return undefined;
  return {
    id: 'wrong-keys',
    name,
    got: Object.keys(first.got as object)
      .slice(0, 8)
      .join(', ')
      .slice(0, 80),
  };
}

/** Every number that is there is right; the rest are NaN. */
function failsOnlyByNaN({ trial, expected, got }: Sample): boolean {
  const due = leafValues(expected);
  const given = leafValues(got);
  const isNaNLeaf = (leaf: Value): boolean => isOdd(leaf, 'NaN');
  return (
    due.length === given.length &&
    given.some(isNaNLeaf) &&
    given.every((leaf, index) => isNaNLeaf(leaf) || !isWrong({ trial, expected: due[index] as Value, got: leaf }))
  );
}

/** The last resort: whatever else is wrong, no failing answer is made of proper numbers. */
export function findBlowUp(samples: Sample[]): Cause | undefined {
  const oddities = samples.filter(isWrong).map(({ got }) =>
    leafValues(got)
      .map(numberIn)
      .filter((number) => number !== undefined && !Number.isFinite(number)),
  );
  const holds = oddities.every((numbers) => numbers.length > 0) && oddities.flat().some(Number.isNaN);
  return holds ? { id: 'not-a-number', field: '' } : undefined;
}

export function findSwappedFields(wrongParts: Part[]): Cause | undefined {
  const [a, b, ...more] = wrongParts;
  if (!a || !b || more.length > 0) return undefined;
  const holds = (from: Part, to: Part): boolean =>
    from.samples.every((sample, index) => gave(sample, to.samples[index]?.expected ?? null));
  return holds(a, b) && holds(b, a) ? { id: 'fields-swapped', name: a.field, other: b.field } : undefined;
}

type ListSample = Sample & { expected: Value[]; got: Value[] };

export function findListCause(field: string, samples: Sample[]): Cause | undefined {
  if (!samples.every((sample): sample is ListSample => Array.isArray(sample.expected) && Array.isArray(sample.got)))
    return undefined;
  const all = (holds: (sample: ListSample) => boolean): boolean => samples.every(holds);
  const same = (sample: Sample, got: Value[], guess: Value[]): boolean => gave({ ...sample, got }, guess);
  /** One list is the other with its start or its end cut off. */
  const isCut = (sample: Sample, short: Value[], long: Value[]): boolean =>
    same(sample, short, long.slice(0, short.length)) || same(sample, short, long.slice(long.length - short.length));

  const longest = samples.reduce((a, b) => (b.expected.length > a.expected.length ? b : a));
  const amount = longest.got.length - longest.expected.length;
  if (amount !== 0) {
    if (longest.got.length === 0 || !all(({ expected, got }) => got.length === Math.max(0, expected.length + amount)))
      return undefined;
    if (amount < 0)
      return all((s) => isCut(s, s.got, s.expected)) ? { id: 'list-short', field, amount: -amount } : undefined;
    return all((s) => isCut(s, s.expected, s.got)) ? { id: 'list-long', field, amount } : undefined;
  }

  if (all((s) => gave(s, s.expected.toReversed()))) return { id: 'list-reversed', field };
  const isShifted = (s: ListSample, late: Value[], early: Value[]): boolean =>
    same(s, late.slice(1), early.slice(0, -1));
  const shifts = all((s) => isShifted(s, s.got, s.expected)) || all((s) => isShifted(s, s.expected, s.got));
  if (longest.expected.length > 2 && shifts) return { id: 'list-shifted', field };
  const sorted = (list: Value[]): Value[] => list.toSorted((a, b) => (numberIn(a) ?? 0) - (numberIn(b) ?? 0));
  return all((s) => same(s, sorted(s.got), sorted(s.expected))) ? { id: 'list-reordered', field } : undefined;
}
