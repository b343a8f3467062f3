// The templates that `new` starts an exercise from. Each is a folder of `templates/shapes/`.
import { isScalar, parseDocument, visit } from 'yaml';
import type { Catalogue, Language } from '../../base/language.ts';
import { problem } from '../../base/problem.ts';
import type { FilesToWrite } from '../files.ts';
import { authoringMessages } from '../messages.ts';
import { readTemplates } from '../project.ts';
import { SPEC_SCHEMA_FILE } from './spec-schema.ts';

export const SHAPES = {
  function: { en: 'a function of numbers and lists', ja: '数やリストを受け取る関数' },
  program: { en: 'standard input to printed output', ja: '標準入力を読んで出力するプログラム' },
  callback: { en: 'a function as an argument', ja: '関数を引数に取る関数' },
  class: { en: 'a class, or any other use of a file', ja: 'クラスなど、スクリプトから使うもの' },
  measure: { en: 'an answer that is not unique', ja: '答えが 1 通りでないもの' },
  shared: { en: 'two exercises in one file', ja: '1 つのファイルに 2 つの演習' },
  provided: { en: 'code and data that you provide', ja: 'コードやデータを配るもの' },
  package: { en: 'an npm package', ja: 'npm のパッケージを使うもの' },
  rules: { en: 'forbidden calls, and arguments to keep', ja: '禁止する関数や、書き換えてはいけない引数' },
  values: { en: 'a Map or a Set as the answer', ja: 'Map や Set を返すもの' },
  random: { en: 'an estimate from random numbers', ja: '乱数による推定' },
} satisfies Record<string, Catalogue<string>>;

export type Shape = keyof typeof SHAPES;

/** What stands for the exercise's id, in the templates' names and texts. */
const PLACEHOLDER = 'exNN';

export function resolveShape(typed: string): Shape {
  if (Object.hasOwn(SHAPES, typed)) return typed as Shape;
  const rows = (language: Language): string[] =>
    Object.entries(SHAPES).map(([name, about]) => `  ${name.padEnd(10)}${about[language]}`);
  throw problem(authoringMessages, (m, language) => [m.unknownShape(typed), ...rows(language)].join('\n'));
}

/** Specs and provided files go under `exercises/`, and the reference and the keys under `solutions/`. */
export function exerciseFiles(id: string, shape: Shape, languages: Language[], hasSchema: boolean): FilesToWrite {
  const schemaLine = hasSchema ? `# yaml-language-server: $schema=../${SPEC_SCHEMA_FILE}\n` : '';
  const files = Object.entries(readTemplates(`shapes/${shape}`)).map(([name, template]): [string, string] => {
    const text = template.replaceAll(PLACEHOLDER, id);
    const path = `${/^[^/]+\.ts$/.test(name) ? 'solutions' : 'exercises'}/${name.replaceAll(PLACEHOLDER, id)}`;
    return [path, name.endsWith('.yaml') ? schemaLine + specIn(text, languages) : text];
  });
  return Object.fromEntries(
    files.sort(([a], [b]) => Number(a.endsWith('.key.ts')) - Number(b.endsWith('.key.ts')) || a.localeCompare(b)),
  );
}

/** A template has every language. With just one, each text becomes a plain string. */
function specIn(template: string, [language, ...others]: Language[]): string {
  if (others.length > 0) return template;
  const document = parseDocument(template);
  visit(document, {
    Map(_key, map) {
      const text = map.get(language, true);
      return isScalar(text) ? text : undefined;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
