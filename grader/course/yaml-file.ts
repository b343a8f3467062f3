import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type * as z from 'zod';
import { decode } from '../base/decode.ts';
import { problem } from '../base/problem.ts';
import { formatPath, type Path } from '../values/paths.ts';
import { type Reject, validate } from './flaws.ts';
import { specMessages } from './messages.ts';

export interface YamlFile<Data> {
  data: Data;
  /** Gives each flaw its line. */
  reject: Reject;
}

const MAX_FLAWS_SHOWN = 10;

/** Reads and validates `file`, a path inside the course. */
export function readYaml<Data>(courseDir: string, file: string, schema: z.ZodType<Data>): YamlFile<Data> {
  const lineCounter = new LineCounter();
  const document = parseDocument(withPlainSpacing(decode(readFileSync(join(courseDir, file)))), {
    lineCounter,
    prettyErrors: false,
  });
  const place = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;
  const reject: Reject = (...flaws) =>
    problem(specMessages, (_m, language) =>
      flaws
        .slice(0, MAX_FLAWS_SHOWN)
        .map(({ path, text }) => [place(offsetOf(document, path)), formatPath(path).slice(1), text[language]])
        .map((parts) => parts.filter(Boolean).join(': '))
        .join('\n'),
    );

  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) throw problem(specMessages, (m) => `${place(syntax.pos[0])}: ${m.badYaml(syntax.message)}`);
  return { data: validate(schema, plainData(document, place), reject), reject };
}

/** Text pasted from a web page or typed in Japanese has other spaces where YAML wants plain ones. */
function withPlainSpacing(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?<=^[ \u00A0-]*|:)\u00A0|(?<=^[ -]*\w+:)\u3000/gm, ' ');
}

function plainData(document: Document, place: (offset: number) => string): unknown {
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
