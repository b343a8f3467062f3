import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeTokensOf } from '../../grader/copies/tokens.ts';

const hashes = (code) => codeTokensOf(code).hashes;

test.each([
  ['const a = 1, b = 7;', 'let x = 1\nvar 合計 = 0.5e3'],
  [
    'function f(g: (t: number) => number[], n?: number): { a: number } { return g(n) }',
    'function f(g, n) { return g(n) }',
  ],
  ['const m: Map<string, number[]> = new Map<string, number[]>()', 'const m = new Map()'],
  ['xs.map((x: number): number => x! * (y as number))', 'xs.map(x => x * y)'],
  ["import { a } from './a';\ntype T<U> = U | { a: 1 }\ninterface I { a: T }\nf()", 'f()'],
  ['if (a === b) { f("//") } /* ` */', "if (a == b) f('text')"],
])('%s is the same as %s', (one, other) => {
  expect(hashes(one)).toEqual(hashes(other));
});

test.each([
  ['a + b', 'a - b'],
  ['Math.min(a)', 'Math.max(a)'],
  ['x = a ? b : c', 'x = a ? b : 0'],
  ['return { m: a }', 'return { m: 0 }'],
  ['switch (a) { case 1: f() }', 'switch (a) { case 1: return }'],
])('%s differs from %s', (one, other) => {
  expect(hashes(one)).not.toEqual(hashes(other));
});

test('lines are counted through comments and templates', () => {
  expect(codeTokensOf('a /*\n*/ b `\n` // c\nd').lines).toEqual([1, 2, 2, 4]);
});

test('in any text, no token lies past the last line', () => {
  const piece = fc.constantFrom(...'( ) { } [ ] < > : ? ! = ` " /* \\ \n a A import type interface as |'.split(' '));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const code = pieces.join(' ');
      expect(Math.max(0, ...codeTokensOf(code).lines)).toBeLessThanOrEqual(code.split('\n').length);
    }),
    { seed: 20270102 },
  );
});
