// A file that loads, but does not offer what it must.

import { nearest } from '../../base/nearest.ts';
import type { Cause } from '../cause.ts';
import type { Clues } from '../clues.ts';

interface Exports {
  wanted: string;
  /** Those that no exercise of the file asks for, and the wanted one if it is there. */
  exported: string[];
  lineOf(name: string): number | undefined;
}

/** `wanted` is set where the exercise has no one function. */
type AtLine = { line?: number; wanted?: string };

/** Looks only at a file that loaded without an export that it needs. */
function inExports<Details extends AtLine>(find: (exports: Exports) => Details | false): Cause<Details>['find'] {
  return ({ ending, lineOf, suite: { exercise } }: Clues) => {
    const { entry } = exercise.contract;
    if (ending?.kind !== 'stopped' || ending.reason !== 'no-export' || entry.as !== 'module') return undefined;
    const all = ending.detail?.split(' ').filter(Boolean) ?? [];
    const wanted = entry.exports.find((name) => !all.includes(name)) ?? (entry.exports[0] as string);
    const asked = exercise
      .inSameFile()
      .flatMap(({ contract }) => (contract.entry.as === 'module' ? contract.entry.exports : []));
    const exported = all.filter((name) => name === wanted || !asked.includes(name));
    const details = find({ wanted, exported, lineOf: (name) => lineOf?.(name) });
    return details && { ...details, wanted: entry.isFunction ? undefined : wanted };
  };
}

const written = (fn: string, wanted: string | undefined): string =>
  wanted ? `export … ${wanted}` : `export function ${fn}(…)`;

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
    explain: ({ wanted }, fn) =>
      `The file has a default export, but the grader looks for ${wanted ?? fn} by name. Write "${written(fn, wanted)}", without "default".`,
  },
  ja: {
    label: 'default export',
    explain: ({ wanted }, fn) =>
      `default export になっていますが、採点では ${wanted ?? fn} を名前で探します。「default」を付けずに「${written(fn, wanted)}」と書きましょう。`,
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
    explain: ({ name, wanted }, fn) =>
      `The file exports ${name}, but the grader looks for ${wanted ?? fn}. The name must match exactly, capital letters too.`,
  },
  ja: {
    label: '名前が違う',
    explain: ({ name, wanted }, fn) =>
      `export されているのは ${name} ですが、採点で使うのは ${wanted ?? fn} です。大文字と小文字も含めて、同じ名前にしましょう。`,
  },
};

export const exportMissing: Cause<AtLine> = {
  id: 'export-missing',
  find: inExports(({ wanted, lineOf }) => ({ line: lineOf(wanted) })),
  en: {
    label: 'Not exported',
    explain: ({ line, wanted }, fn) =>
      line
        ? `${wanted ?? fn} is there, but it is not exported, so the grader cannot use it. Put "export" at the start of line ${line}.`
        : `The file has nothing called ${wanted ?? fn}. Write it as "${written(fn, wanted)}".`,
  },
  ja: {
    label: 'export がない',
    explain: ({ line, wanted }, fn) =>
      line
        ? `${wanted ?? fn} は書かれていますが、export されていないため、採点で使えません。${line} 行目の先頭に「export」を付けましょう。`
        : `${wanted ?? fn} がありません。「${written(fn, wanted)}」の形で書きましょう。`,
  },
};
