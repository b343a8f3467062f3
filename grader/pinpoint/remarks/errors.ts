// Errors whose message says which slip it is.
import type { Line, Remark } from '../../diagnose/remark.ts';

/** Python's names, and what TypeScript has instead. */
const PYTHON_NAMES: Record<string, string> = {
  ...Object.fromEntries(['abs', 'min', 'max', 'round', 'pow', 'sqrt'].map((name) => [name, `Math.${name}(…)`])),
  len: 'xs.length',
  range: 'for (let i = 0; i < n; i++)',
  sum: 'xs.reduce((a, b) => a + b, 0)',
  zip: 'xs[i], ys[i]',
  enumerate: 'xs.entries()',
  sorted: 'xs.toSorted((a, b) => a - b)',
  print: 'console.log(…)',
  input: "readFileSync(0, 'utf8')",
  int: 'Math.trunc(Number(…))',
  float: 'Number(…)',
  str: 'String(…)',
  list: '[...xs]',
  math: 'Math',
  True: 'true',
  False: 'false',
  None: 'null',
  self: 'this',
  ValueError: 'Error',
  Exception: 'Error',
  '.append': '.push(…)',
  '.extend': '.push(...items)',
  '.copy': '.slice()',
  '.index': '.indexOf(…)',
  '.strip': '.trim()',
  '.lower': '.toLowerCase()',
  '.upper': '.toUpperCase()',
};
const WRITTEN_PLAIN = /^[A-Z]|^(math|self)$/;

/** `text` is the file in which it was thrown. */
export function findKnownError(message: string, at: Line, text: string): Remark | undefined {
  const code = text.split('\n')[at.line - 1] ?? '';
  // The compiler drops an import that is hidden wherever it is used, so no edit could show this.
  const early = /^ReferenceError: Cannot access '(\w+)'/.exec(message)?.[1];
  if (early && new RegExp(`\\bimport\\b[^;]*\\b${early}\\b[^;]*\\bfrom\\b`).test(text))
    return { id: 'hides-name', at, name: early };

  const withSelf = text.split('\n').findIndex((line) => /^\s*\w+\(self\b.*\{\s*$/.test(line));
  if (withSelf >= 0) return { id: 'python', at: { ...at, line: withSelf + 1 }, python: 'self', instead: 'this' };
  const [, unknown, method] = /^ReferenceError: (\S+) is not defined$|(\.\w+) is not a function/.exec(message) ?? [];
  if (unknown && /[·⋅]/.test(unknown)) return { id: 'missing-times', at, code: unknown };
  const python = unknown ?? method ?? '';
  // A variable called `sum` or `max` that was never declared is another slip.
  const isUsedAsInPython = WRITTEN_PLAIN.test(python) || code.includes(`${python}(`);
  const instead = Object.hasOwn(PYTHON_NAMES, python) && isUsedAsInPython ? PYTHON_NAMES[python] : undefined;
  return instead === undefined ? undefined : { id: 'python', at, python, instead };
}
