import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { differenceFrom } from '../../grader/values/compare.ts';
import { toValue } from '../../grader/values/to-value.ts';
import { tokensOf } from '../../grader/values/tokens.ts';
import { isClose } from '../../grader/values/tolerance.ts';
import { ANY } from '../../grader/values/type.ts';

const compareValues = (value, got, tolerance) =>
  differenceFrom({ expected: { kind: 'returned', value }, tolerance, type: ANY }, { kind: 'returned', value: got });
const comparePrinted = (text, got, tolerance) =>
  differenceFrom({ expected: { kind: 'printed', text }, tolerance, type: ANY }, { kind: 'printed', text: got });

const TIGHT = { abs: 1e-9, rel: 1e-9 };
const SETTINGS = { seed: 20270102, numRuns: 1000 };

test.each([
  [100, 105, { abs: 0, rel: 0.05 }, true],
  [100, 105.001, { abs: 0, rel: 0.05 }, false],
  // The allowance follows the expected value, not the student's, and is the larger of the two, not their sum.
  [100, 95, { abs: 0, rel: 0.05 }, true],
  [100, 108, { abs: 5, rel: 0.05 }, false],
  [0, 0.5, { abs: 0.5, rel: 0 }, true],
  [0, -0, { abs: 0, rel: 0 }, true],
  [2, -2, TIGHT, false],
  [0, Number.NaN, TIGHT, false],
  [Number.POSITIVE_INFINITY, 1e308, TIGHT, false],
])('%d against %d at %o: %s', (expected, got, tolerance, passes) => {
  expect(isClose(expected, got, tolerance)).toBe(passes);
});

test('a difference says where it is, both values and the allowed error', () => {
  const difference = compareValues({ a: 1, rows: [[1, 2e9]] }, { rows: [[1, 3]], a: 1 }, TIGHT);
  expect(difference).toEqual({ kind: 'number', path: ['rows', 0, 1], expected: 2e9, got: 3, allowed: 2 });
});

test('a key that every object inherits is still missing', () => {
  expect(compareValues({ constructor: 1 }, {}, TIGHT)).toEqual({ kind: 'missing-key', path: ['constructor'] });
});

describe('printed output', () => {
  test.each([
    ['m = 0.5', 'M=0.500'],
    ['0', '-0.0000'],
    ['-1.5', '−１．５'],
    ['1000', '1E+3'],
    ['0.5 2', '.5\r\n\r\n+2.'],
    ['p = (1, 2)', 'p=( 1,2 )'],
    ['a b', '\uFEFFa\u3000b'],
  ])('%j accepts %j', (expected, got) => {
    expect(comparePrinted(expected, got, TIGHT)).toBeUndefined();
  });

  const THIRD = String(1 / 3);
  test.each(['Result #.', '#%', '#kg', '{#}', '傾きは#です。', '$#', '"#"', '#e', '#-#', '#+#i', '≈#°C', '|#|', '##'])(
    'a number in %j is compared as a number',
    (form) => {
      const filled = (number) => form.replace(/#(?!#)/g, number);
      expect(comparePrinted(filled(THIRD), filled('0.333333'), { abs: 1e-3, rel: 0 })).toBeUndefined();
      expect(comparePrinted(filled(THIRD), filled('0.34'), { abs: 1e-3, rel: 0 })).toMatchObject({ allowed: 1e-3 });
    },
  );

  test.each([
    ['It is 2.', 'It is 2.000.', true],
    ['2kg', '2.0KG', true],
    ['2kg', '2g', false],
    ['2kg', '2', false],
    ['2 kg', '2kg', false],
    ['0.5.', '0.5', false],
    ['x1', 'x2', false],
    ['2027-01-02', '2027-01-03', false],
    ['1.2.3', '1.2.4', false],
  ])('with a tolerance of 1, %j and %j match: %s', (expected, got, matches) => {
    expect(comparePrinted(expected, got, { abs: 1, rel: 0 }) === undefined).toBe(matches);
  });

  test.each(['12', '2.9', '2abc', '0x2', '-2', 'NaN', 'Infinity', '2e999', '²', '2n', '2_0'])('2 refuses %j', (got) => {
    expect(comparePrinted('2', got, TIGHT)).toMatchObject({ line: 1, expected: '2', got });
  });

  test.each([
    ['1e-7', '1e7', { got: '1e7' }],
    ['m = 1', 'm 1', { expected: '=', got: '1' }],
    ['a 1\n', 'a 1\nb 2\n', { line: 2, got: 'b' }],
    ['a 1\nb 2', 'a 1', { expected: 'b' }],
    ['0', '', { expected: '0' }],
  ])('%j refuses %j', (expected, got, difference) => {
    expect(comparePrinted(expected, got, TIGHT)).toMatchObject(difference);
  });
});

describe('for any input', () => {
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withDate: true,
    withTypedArray: true,
    withSparseArray: true,
    withNullPrototype: true,
  });
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'01.e-+=,( \n２−aA') }));

  test('a value matches itself after a trip through JSON, and never matches itself in a list', () => {
    fc.assert(
      fc.property(anything, (thing) => {
        const value = toValue(thing);
        expect(compareValues(value, JSON.parse(JSON.stringify(value)), TIGHT)).toBeUndefined();
        expect(compareValues(value, [value], TIGHT)).toBeDefined();
      }),
      SETTINGS,
    );
  });

  test('what matches within a tolerance matches within a wider one', () => {
    fc.assert(
      fc.property(fc.oneof(fc.double(), anything), fc.oneof(fc.double(), fc.jsonValue()), (expected, got) => {
        const [narrow, wide] = [TIGHT, { abs: 1, rel: 1 }].map((tolerance) =>
          compareValues(toValue(expected), toValue(got), tolerance),
        );
        return narrow !== undefined || wide === undefined;
      }),
      SETTINGS,
    );
  });

  test('the tokens are the text without its white space', () => {
    fc.assert(
      fc.property(
        text,
        (output) => [...tokensOf(output)].map((token) => token.text).join('') === output.replace(/\s/g, ''),
      ),
      SETTINGS,
    );
  });

  test('printed text matches itself, and not itself with a token more or less', () => {
    fc.assert(
      fc.property(text, (output) => {
        expect(comparePrinted(output, ` ${output}\n`, TIGHT)).toBeUndefined();
        expect(comparePrinted(output, `${output} 0`, TIGHT)).toBeDefined();
        expect(comparePrinted(`${output} 0`, output, TIGHT)).toBeDefined();
      }),
      SETTINGS,
    );
  });
});
