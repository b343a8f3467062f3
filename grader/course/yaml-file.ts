import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type ParseOptions,
  parseDocument,
  visit,
} from 'yaml';
import type * as z from 'zod';
import { decode } from '../base/decode.ts';
import { problem } from '../base/problem.ts';
import { formatPath, type Path } from '../values/paths.ts';
import { type Reject, validate } from './flaws.ts';
import { specMessages } from './messages.ts';
import { LongNumber } from './written-value.ts';

export interface YamlFile<Data> {
  data: Data;
  /** Gives each flaw its line. */
  reject: Reject;
}

const MAX_FLAWS_SHOWN = 10;

/** Reads and validates `file`, a path inside the course. */
export function readYaml<Data>(courseDir: string, file: string, schema: z.ZodType<Data>): YamlFile<Data> {
  const lineCounter = new LineCounter();
  const document = parseYaml(decode(readFileSync(join(courseDir, file))), { lineCounter });
  const place = (offset: number, below = 0): string => `${file}:${lineCounter.linePos(offset).line + below}`;
  const reject: Reject = (...flaws) =>
    problem(specMessages, (_m, language) =>
      flaws
        .toSorted((a, b) => offsetOf(document, a.path) - offsetOf(document, b.path))
        .slice(0, MAX_FLAWS_SHOWN)
        .map(({ path, text, line }) => [
          place(offsetOf(document, path), linesInto(document, path, line)),
          formatPath(path).slice(1),
          text[language],
        ])
        .map((parts) => parts.filter(Boolean).join(': '))
        .join('\n'),
    );

  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) throw problem(specMessages, (m) => `${place(syntax.pos[0])}: ${m.badYaml(syntax.message)}`);
  return { data: validate(schema, plainData(document, place), reject), reject };
}

export const parseYaml = (text: string, options: ParseOptions = {}): Document.Parsed =>
  parseDocument(withPlainSpacing(text), { ...options, prettyErrors: false });

/** Text pasted from a web page or typed in Japanese has other spaces where YAML wants plain ones. */
function withPlainSpacing(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?<=^[ \u00A0-]*|:)\u00A0|(?<=^[ -]*\w+:)\u3000/gm, ' ');
}

function plainData(document: Document, place: (offset: number) => string): unknown {
  keepLongNumbers(document);
  try {
    const data: unknown = document.toJS() ?? {};
    // Throws on an alias that holds itself, which later steps would follow for ever.
    JSON.stringify(data);
    return data;
  } catch {
    let offset = 0;
    visit(document, {
      Alias: (_key, alias) => {
        offset = alias.range?.[0] ?? 0;
      },
    });
    throw problem(specMessages, (m) => `${place(offset)}: ${m.badAlias}`);
  }
}

/** A case may mean such a number as a bigint, with every digit. */
function keepLongNumbers(document: Document): void {
  const isOfCase = (node: unknown): boolean => isPair(node) && /^(args|expect)$/.test(String(node.key));
  visit(document, {
    Scalar(role, scalar, ancestors) {
      const isLong = typeof scalar.value === 'number' && /^-?\d{16,}$/.test(scalar.source ?? '');
      if (isLong && role !== 'key' && ancestors.some(isOfCase)) scalar.value = new LongNumber(scalar.source as string);
    },
  });
}

/** How far below its key a line of a `|` block is. */
function linesInto(document: Document, path: Path, line = 0): number {
  const node = document.getIn(path, true);
  return isScalar(node) && node.type === 'BLOCK_LITERAL'
    ? Math.min(line, String(node.value).trimEnd().split('\n').length)
    : 0;
}

/** Where the path leads in the text, or as far along it as the text goes. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker) && marker.range) offset = marker.range[0];
  }
  return offset;
}
