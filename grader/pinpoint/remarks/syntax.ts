// Code that does not compile: the compiler names the place where it gave up, which is often below the slip.
import tokensOf from 'js-tokens';
import type { Line, Remark } from '../../diagnose/remark.ts';
import type { Source } from '../../sandbox/compile.ts';

/** Python, and what TypeScript has instead. */
const PYTHON_SYNTAX: [RegExp, string, string][] = [
  [/^\s*(export )?def \w/, 'def f(x):', 'function f(x) { … }'],
  [/^\s*from \S+ import /, 'from … import f', "import { f } from '…'"],
  [/\belif\b/, 'elif', 'else if (…)'],
  [/\[.+ for .+ in .+\]|\(.+ for \w+ in .+\)/, '[… for x in xs]', 'xs.map((x) => …)'],
  [/\bfor\b.* in range\(/, 'for i in range(n)', 'for (let i = 0; i < n; i++)'],
  [/\bfor [\w, ]+ in /, 'for x in xs', 'for (const x of xs)'],
  [/[\w)\]] +if .+ else /, 'a if c else b', 'c ? a : b'],
  [/\band\b/, 'and', '&&'],
  [/\bor\b/, 'or', '||'],
  [/\bnot\b/, 'not', '!'],
  [/\braise\b/, 'raise', 'throw new Error(…)'],
  [/\blambda\b/, 'lambda x: …', '(x) => …'],
  [/\bf(["'])/, 'f"{x}"', ['`$', '{x}`'].join('')],
  [/[\w\])]\[[^[\]?]*:[^[\]]*\]/, 'xs[a:b]', 'xs.slice(a, b)'],
  [/^\s*(if|while) +[^(]|^\s*(if|while|else)\b.*:\s*$/, 'if x:', 'if (x) { … }'],
  [/(^|\s)#(\s|$)/, '#', '//'],
];

/** Such as `2x`, `m x` and `m·x`. */
const PRODUCT = /(?<![\w.])\d+(?:\.\d+)?(?![en]\b|e[-+\d])[a-z]\w*|\w+ ?[·⋅∙•] ?\w+/i;
const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']' };

/** Two lines of backticks can even compile, as texts that are called. */
export function findFence({ path, text }: Source): Remark | undefined {
  const fence = text.split('\n').findIndex((line) => line.startsWith('```'));
  return fence < 0 ? undefined : { id: 'code-fence', at: { file: path, line: fence + 1 } };
}

/** A remark where the slip is a known one, and otherwise the line. */
export function findSyntaxSlip(text: string, message: string, reported: Line): Remark | Line {
  const at = (line: number): Line => ({ file: reported.file, line });
  const lines = withoutTexts(text).split('\n');
  const code = lines[reported.line - 1] ?? '';
  const [, python, instead] = PYTHON_SYNTAX.find(([pattern]) => pattern.test(code)) ?? [];
  if (python && instead) return { id: 'python', at: reported, python, instead };
  const product = PRODUCT.exec(code)?.[0];
  if (product) return { id: 'missing-times', at: reported, code: product };

  const open = firstUnclosed(lines, reported.line);
  if (open) {
    // The first line of a long function says little of where its end went missing.
    const isOutermost = open.bracket === '{' && open.indent === 0;
    const endsFarBelow = open.bracket !== '{' && /^\s*}/.test(code);
    const next = lines.findIndex((line, index) => index >= open.line && /^[^\s}]/.test(line));
    const last = lines.slice(0, next < 0 ? undefined : next).findLastIndex((line) => line.trim() !== '') + 1;
    return {
      id: 'never-closed',
      at: at(isOutermost ? last : endsFarBelow ? reported.line : open.line),
      bracket: open.bracket,
      openedAt: open.line,
    };
  }
  // Something is missing before the first word of a line, so from the end of the line above.
  const found = /^Expected .* but found "(.+)"$/.exec(message)?.[1];
  const above = lines.findLastIndex((line, index) => index < reported.line - 1 && line.trim() !== '');
  return found && code.trimStart().startsWith(found) && above >= 0 && !/[;{]\s*$/.test(lines[above] ?? '')
    ? at(above + 1)
    : reported;
}

/** With comments and the insides of strings blanked out. */
function withoutTexts(text: string): string {
  const blank = (piece: string): string => piece.replace(/[^\n]/g, ' ');
  const pieces = [...tokensOf(text)].map(({ type, value }) => {
    if (type.endsWith('Comment')) return blank(value);
    return /String|Template|RegularExpression/.test(type) ? `"${blank(value.slice(1))}` : value;
  });
  return pieces.join('');
}

/** The bracket that the indentation, or a `;`, shows to have lost its partner before line `limit` ends. */
function firstUnclosed(lines: string[], limit: number): { bracket: string; line: number; indent: number } | undefined {
  const open: { bracket: string; line: number; indent: number; isLoopHead: boolean }[] = [];
  for (const [index, text] of lines.slice(0, limit).entries()) {
    const indent = text.search(/\S/);
    const top = open.at(-1);
    const hasBody = top && (lines[top.line]?.search(/\S/) ?? 0) > top.indent;
    const isLeftBehind =
      top && hasBody && indent >= 0 && (indent < top.indent || (indent === top.indent && !/^\s*[}\])]/.test(text)));
    if (isLeftBehind) return top;
    for (const { 0: mark, index: column } of text.matchAll(/[{}()[\];]/g)) {
      const last = open.at(-1);
      if (CLOSERS[mark])
        open.push({ bracket: mark, line: index + 1, indent, isLoopHead: /for\s*$/.test(text.slice(0, column)) });
      else if (!last) continue;
      else if (mark === CLOSERS[last.bracket]) open.pop();
      else if (mark !== ';' || (last.bracket !== '{' && !last.isLoopHead))
        return last.bracket === '{' ? undefined : last;
    }
  }
  return lines.slice(limit).join('').trim() === '' ? open.at(-1) : undefined;
}
