// A student's files for one exercise, as syntax trees of JavaScript on the same lines as their TypeScript.
import type { Node, Program } from '@babel/types';
import { transform } from 'sucrase';
import type { Line } from '../../diagnose/remark.ts';
import type { Bundle } from '../../sandbox/bundle.ts';
import { parseJavaScript } from '../../sandbox/syntax.ts';
import { childrenOf } from '../../sandbox/tree.ts';
import { cutShort } from '../../values/abridge.ts';

export interface ListedFile {
  path: string;
  /** Its place among the bundle's modules. */
  index: number;
  code: string;
  program: Program;
}

export interface Span {
  start?: number | null;
  end?: number | null;
}

/** Far more than any exercise needs. Data pasted into a file is not worth searching. */
const MAX_CODE_LENGTH = 30_000;
const MAX_QUOTE_LENGTH = 60;

/** Unlike tsx, this keeps every name and line as the student wrote it. */
const withoutTypes = (text: string): string =>
  transform(text.replace(/^#!/, '//'), { transforms: ['typescript'], disableESTransforms: true }).code;

export class Listing {
  /** In the order of the source. A node's number is its place here. */
  readonly nodes: Node[] = [];
  readonly #facts = new Map<Node, { id: number; parent?: Node; file: ListedFile }>();

  /** The exercise's own file comes first. */
  constructor(readonly files: ListedFile[]) {
    for (const file of files) this.#add(file.program, undefined, file);
  }

  /** `added` is code to put at the end of some files, by their paths. Undefined if the exercise's own file is left out. */
  static of({ sources, modules }: Bundle, added: Record<string, string> = {}): Listing | undefined {
    const files = sources.flatMap(({ path, text }): ListedFile[] => {
      const index = modules.findIndex((module) => module.path === path);
      if (index < 0 || path.endsWith('.json') || text.length > MAX_CODE_LENGTH) return [];
      const code = `${withoutTypes(text)}\n${added[path] ?? ''}`;
      return [{ path, index, code, program: parseJavaScript(code) }];
    });
    return files[0]?.index === 0 ? new Listing(files) : undefined;
  }

  #add(node: Node, parent: Node | undefined, file: ListedFile): void {
    this.#facts.set(node, { id: this.nodes.push(node) - 1, parent, file });
    for (const child of childrenInOrder(node)) this.#add(child, node, file);
  }

  idOf(node: Node): number {
    return this.#facts.get(node)?.id ?? -1;
  }

  parentOf(node: Node): Node | undefined {
    return this.#facts.get(node)?.parent;
  }

  fileOf(node: Node): ListedFile {
    return this.#facts.get(node)?.file as ListedFile;
  }

  /** The node itself, then its parent, and so on. */
  around(node: Node): Node[] {
    const parent = this.parentOf(node);
    return parent ? [node, ...this.around(parent)] : [node];
  }

  /** The node itself and everything in it. */
  within(node: Node): Node[] {
    const first = this.idOf(node);
    let last = node;
    for (let child: Node | undefined = node; child; child = childrenInOrder(child).at(-1)) last = child;
    return this.nodes.slice(first, this.idOf(last) + 1);
  }

  textOf(node: Node): string {
    return this.fileOf(node).code.slice(startOf(node), endOf(node));
  }

  /** Its text, fit for a sentence. */
  quote(node: Node): string {
    return cutShort(this.textOf(node).replace(/\s+/g, ' '), MAX_QUOTE_LENGTH);
  }

  /** In a chain of calls over several lines, each is on the line of its method. */
  lineOf(node: Node): Line {
    const called = node.type === 'CallExpression' ? node.callee : node;
    const named = called.type === 'MemberExpression' && !called.computed ? called.property : node;
    return { file: this.fileOf(node).path, line: named.loc?.start.line ?? 1 };
  }

  /** What is missing after a piece of code is missing where it ends. */
  lastLineOf(node: Node): Line {
    return { file: this.fileOf(node).path, line: node.loc?.end.line ?? 1 };
  }

  nodesAt({ file, line }: Line): Node[] {
    return this.nodes.filter((node) => node.loc?.start.line === line && this.fileOf(node).path === file);
  }
}

export const startOf = (span: Span): number => span.start ?? 0;
export const endOf = (span: Span): number => span.end ?? 0;

/** In `{ x }` and `import { x }` two children are the same text. Only the one that is a variable is kept. */
export function childrenInOrder(node: Node): Node[] {
  if (node.type === 'ObjectProperty' && node.shorthand) return [node.value];
  if (node.type === 'ImportSpecifier' || node.type === 'ExportSpecifier') return [node.local];
  return childrenOf(node).sort((a, b) => startOf(a) - startOf(b));
}
