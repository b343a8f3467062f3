// A file that loads, but does not offer its function.

import { nearest } from '../../base/nearest.ts';
import type { Cause } from '../cause.ts';
import type { Clues } from '../clues.ts';

interface Exports {
  wanted: string;
  exported: string[];
  lineOf(name: string): number | undefined;
}

type AtLine = { line?: number };

/** Looks only at a file that loaded without the export that it needs. */
function inExports<Details>(find: (exports: Exports) => Details): (clues: Clues) => Details | undefined {
  return ({ ending, lineOf, suite }) => {
    const { entry } = suite.exercise.contract;
    if (ending?.kind !== 'stopped' || ending.reason !== 'no-export' || entry.as !== 'module') return undefined;
    const exported = ending.detail?.split(' ').filter(Boolean) ?? [];
    return find({ wanted: entry.exportName, exported, lineOf: (name) => lineOf?.(name) });
  };
}

export const exportNotFunction: Cause<AtLine> = {
  id: 'export-not-function',
  find: inExports(({ wanted, exported, lineOf }) => exported.includes(wanted) && { line: lineOf(wanted) }),
  en: {
    label: 'The export is not a function',
    explain: (_, fn) => `${fn} is exported, but it is not a function. The grader calls it with many different inputs.`,
  },
  ja: {
    label: '関数ではない',
    explain: (_, fn) =>
      `${fn} は export されていますが、関数ではありません。採点では、さまざまな入力を渡して呼び出します。`,
  },
};

export const defaultExport: Cause<AtLine> = {
  id: 'default-export',
  find: inExports(({ exported, lineOf }) => exported.includes('default') && { line: lineOf('default') }),
  en: {
    label: 'Default export',
    explain: (_, fn) =>
      `The file has a default export, but the grader calls ${fn} by name. Write "export function ${fn}(…)", without "default".`,
  },
  ja: {
    label: 'default export',
    explain: (_, fn) =>
      `default export になっていますが、採点では ${fn} を名前で呼び出します。「default」を付けずに「export function ${fn}(…)」と書きましょう。`,
  },
};

export const exportMisspelt: Cause<AtLine & { name: string }> = {
  id: 'export-misspelt',
  find: inExports(({ wanted, exported, lineOf }) => {
    const isOnlyExport = exported.length === 1 && lineOf(wanted) === undefined;
    const name = nearest(wanted, exported)[0] ?? (isOnlyExport ? exported[0] : undefined);
    return name !== undefined && { name: name.slice(0, 80), line: lineOf(name) };
  }),
  en: {
    label: 'Exported under another name',
    explain: ({ name }, fn) =>
      `The file exports ${name}, but the grader calls ${fn}. The name must match exactly, capital letters too.`,
  },
  ja: {
    label: '関数名が違う',
    explain: ({ name }, fn) =>
      `export されているのは ${name} ですが、採点で呼び出すのは ${fn} です。大文字と小文字も含めて、同じ名前にしましょう。`,
  },
};

export const exportMissing: Cause<AtLine> = {
  id: 'export-missing',
  find: inExports(({ wanted, lineOf }) => ({ line: lineOf(wanted) })),
  en: {
    label: 'Not exported',
    explain: ({ line }, fn) =>
      line
        ? `${fn} is there, but it is not exported, so the grader cannot call it. Put "export" at the start of line ${line}.`
        : `The file has no function called ${fn}. Write it as "export function ${fn}(…)".`,
  },
  ja: {
    label: 'export がない',
    explain: ({ line }, fn) =>
      line
        ? `${fn} は書かれていますが、export されていないため、採点で呼び出せません。${line} 行目の先頭に「export」を付けましょう。`
        : `${fn} という関数がありません。「export function ${fn}(…)」の形で書きましょう。`,
  },
};
