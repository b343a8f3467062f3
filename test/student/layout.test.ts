import { expect, test } from 'vitest';
import { definitions, truncate, wrap } from '../../grader/report/terminal/layout.ts';

test('columns line up with wide and combining characters', () => {
  expect(
    definitions(
      [
        ['正解', '1'],
        ['x̄', '2'],
        ['yours', '3'],
      ],
      80,
    ),
  ).toEqual(['正解   1', 'x̄      2', 'yours  3']);
});

test.each([
  ['one two three', 8, ['one two', 'three']],
  ['誤差を足す。次に', 10, ['誤差を足', 'す。次に']],
  ['値は「あ」です', 6, ['値は', '「あ」', 'です']],
  ['傾き 1.425 です', 8, ['傾き', '1.425 で', 'す']],
  ['abcdefgh', 3, ['abc', 'def', 'gh']],
])('%j wraps at %d', (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});

test('a wide character is never cut in half', () => {
  expect(truncate('山田太郎', 6)).toBe('山田…');
});
