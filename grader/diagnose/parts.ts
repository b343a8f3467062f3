import { compareValues } from '../compare/values.ts';
import { isFields, type Value } from '../values/value.ts';
import { loosened, type Trial } from './evidence.ts';

/** One case's expected and returned value, for the whole answer or for one of its fields. */
export interface Sample {
  trial: Trial;
  expected: Value;
  got: Value;
}

/** One field of the answer across all cases, or the whole answer when `field` is empty. */
export interface Part {
  field: string;
  samples: Sample[];
}

export const isWrong = ({ trial, expected, got }: Sample): boolean => !!compareValues(expected, got, trial.tolerance);

/** Whether the student gave `guess` in this case. */
export const gave = ({ trial, got }: Sample, guess: Value): boolean =>
  !compareValues(guess, got, loosened(trial.tolerance));

/** Splits records into their fields, so that "only `db` has the wrong sign" can be seen. */
export function splitIntoParts(samples: Sample[]): Part[] {
  const [first] = samples;
  const fields = isFields(first?.expected) ? Object.keys(first.expected) : [];
  const has = (value: Value, field: string): boolean => isFields(value) && Object.hasOwn(value, field);
  const splits =
    fields.length > 0 &&
    samples.every(({ expected, got }) => fields.every((field) => has(expected, field) && has(got, field)));
  if (!splits) return [{ field: '', samples }];
  const member = (value: Value, field: string): Value => (isFields(value) ? (value[field] as Value) : null);
  return fields.map((field) => ({
    field,
    samples: samples.map(({ trial, expected, got }) => ({
      trial,
      expected: member(expected, field),
      got: member(got, field),
    })),
  }));
}
