import type { Catalogue, Language } from '../base/language.ts';
import type { Broke } from '../values/answer.ts';
import { formatValue } from '../values/format.ts';
import type { Stop, StopReason } from './outcome.ts';
import type { EntryPoint } from './protocol.ts';

interface Context {
  seconds: number;
  outputMB: number;
  memoryMB: number;
  entry: EntryPoint;
}

type StopMessages = Record<StopReason, (detail: string, context: Context) => string>;

/** A script's label in a case's input, beside the arguments. No parameter can have this name. */
export const SCRIPT = '(run)';

/** The name that code is called by. A program has none, and nor has a file that a script uses. */
export const nameIn = (entry: EntryPoint): string =>
  (entry.as === 'module' && entry.isFunction && entry.exports[0]) || '';

const exportsIn = (entry: EntryPoint): string => (entry.as === 'module' ? entry.exports.join(', ') : '');

const en: StopMessages = {
  time: (total, { seconds }) =>
    total
      ? `Its cases took more than ${total} s together. Look for a needless wait, or a slow method.`
      : `It was still running after ${seconds} s. Either it never ends, or it is too slow.`,
  memory: (_, { memoryMB }) =>
    `It used more than ${memoryMB} MB of memory. Look for an array or a string that never stops growing.`,
  output: (_, { outputMB }) =>
    `Its answers came to more than ${outputMB} MB. Look for a loop that never stops printing or adding items.`,
  recursion: () =>
    'A function kept calling itself until the stack was full. Check its stopping condition, or use a loop.',
  exit: (code, { entry }) =>
    entry.as === 'module'
      ? `It called process.exit(${code}) before it gave an answer. Use return, or throw an error.`
      : `It ended with exit status ${code}. A program that has succeeded ends with 0.`,
  unsettled: () => 'It waited for a promise that never settles, so there was no answer.',
  crash: () => 'The process that ran it ended suddenly, twice.',
  syntax: (message) => `This is not valid TypeScript: ${message}`,
  'too-complex': (path) => `${path} is nested so deeply that it cannot be compiled.`,
  'no-export': (_, { entry }) =>
    nameIn(entry)
      ? `The file does not export a function called ${nameIn(entry)}.`
      : `The file must export: ${exportsIn(entry)}`,
  unusable: (message) => `The script below could not use your code: ${message}. Compare its names with yours.`,
  'refused-call': (name) =>
    `${name} is not available here. An answer can only read the files that its exercise provides, and cannot use other processes or the network.`,
  'refused-import': (name) =>
    `"${name}" cannot be imported. Only your own files, what the exercise provides, and a few of Node's modules are available.`,
  'refused-link': (path) =>
    `${path} is a link, or lies outside the submission, so it was not read. Hand in the file itself.`,
  'missing-import': (name) => `The imported file "${name}" was not found among your files.`,
  'file-too-large': (path) => `${path} is too large to be source code, so it was not read.`,
};

const ja: StopMessages = {
  time: (total, { seconds }) =>
    total
      ? `ケース全体の実行時間が ${total} 秒を超えました。不要な待ち時間や、時間のかかりすぎる処理がないか確かめましょう。`
      : `${seconds} 秒たっても終わりませんでした。処理が終わらないか、遅すぎるかのどちらかです。`,
  memory: (_, { memoryMB }) =>
    `メモリを ${memoryMB} MB より多く使いました。増え続ける配列や文字列がないか確かめましょう。`,
  output: (_, { outputMB }) =>
    `答えの量が ${outputMB} MB を超えました。出力や要素の追加が止まらないループがないか確かめましょう。`,
  recursion: () => '関数が自分自身を呼び続け、スタックがあふれました。終了条件を確かめるか、ループに書き換えましょう。',
  exit: (code, { entry }) =>
    entry.as === 'module'
      ? `答えを返す前に process.exit(${code}) が呼ばれました。return で返すか、throw で例外を投げましょう。`
      : `終了コード ${code} で終わりました。正常に終わるプログラムの終了コードは 0 です。`,
  unsettled: () => 'いつまでも完了しない Promise を待っていたため、答えが得られませんでした。',
  crash: () => '実行していたプロセスが、2 回続けて異常終了しました。',
  syntax: (message) => `TypeScript の文法に誤りがあります: ${message}`,
  'too-complex': (path) => `${path} は入れ子が深すぎて、コンパイルできません。`,
  'no-export': (_, { entry }) =>
    nameIn(entry)
      ? `${nameIn(entry)} という関数が export されていません。`
      : `次のものを export してください: ${exportsIn(entry)}`,
  unusable: (message) =>
    `下のスクリプトから、あなたのコードを使えませんでした（${message}）。名前が合っているか見比べましょう。`,
  'refused-call': (name) =>
    `${name} はここでは使えません。解答にできるのは演習で用意されたファイルを読むことだけで、ほかのプロセスやネットワークは利用できません。`,
  'refused-import': (name) =>
    `「${name}」は import できません。使えるのは、自分のファイル、演習で用意されたもの、Node の一部のモジュールだけです。`,
  'refused-link': (path) =>
    `${path} はリンクであるか、提出物の外を指しているため、読み込みませんでした。ファイルそのものを提出してください。`,
  'missing-import': (name) => `import しているファイル「${name}」が、自分のファイルの中に見つかりません。`,
  'file-too-large': (path) => `${path} はソースコードとしては大きすぎるため、読み込みませんでした。`,
};

/** Why code was stopped, and what to look for. */
export function describeStop({ reason, detail = '' }: Stop, context: Context, language: Language): string {
  return { en, ja }[language][reason](detail, context);
}

const RULES: Catalogue<Record<Broke['rule'], (name: string, detail: string) => string>> = {
  en: {
    forbid: (name) => `This exercise is to be solved without ${name}, and the code calls it.`,
    maxCalls: (name, calls) =>
      `${name} may be called ${calls} times at most, and the code calls it more often. Check when the loop stops, and keep a value that you have already computed.`,
    unchanged: (name, became) => `${name} must stay as it was, but the code changed it to ${became}. Work on a copy.`,
  },
  ja: {
    forbid: (name) => `この演習は ${name} を使わずに解きますが、コードの中で呼び出しています。`,
    maxCalls: (name, calls) =>
      `${name} を呼び出せるのは ${calls} 回までですが、それより多く呼び出しています。ループの終了条件を確かめ、一度計算した値は変数に入れて使い回しましょう。`,
    unchanged: (name, became) =>
      `${name} を書き換えてはいけませんが、${became} に変わっています。コピーを作って、そちらを使いましょう。`,
  },
};

export const describeRule = ({ rule, name, detail = null }: Broke, language: Language): string =>
  RULES[language][rule](name, formatValue(detail));
