import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { plainLines } from '../../grader/course/markup/plain-text.ts';
import { markdownToHtml } from '../../grader/report/markdown.ts';
import { widthOf } from '../../grader/report/terminal/layout.ts';
import { renderMarkdown } from '../../grader/report/terminal/markdown.ts';
import { plainScreen } from '../../grader/report/terminal/screen.ts';
import { tempFolder } from '../support/files.ts';

const tex = String.raw;
const inTerminal = (source, width = 80) => renderMarkdown(source, { ...plainScreen('en'), width });

describe('maths', () => {
  test.each([
    ['a*b*c', 'a * b * c'],
    [tex`\|e\|^2`, '‖e‖²'],
    [tex`\bar{x}_i - \hat y`, 'x̄ᵢ − ŷ'],
    [tex`\overline{xy}`, '(xy)‾'],
    [tex`\frac{1}{n}\sum_{i=1}^n e_i^2`, '(1/n) Σᵢ₌₁ⁿ eᵢ²'],
    [tex`\frac{-b\pm\sqrt{b^2-4ac}}{2a}`, '(−b ± √(b² − 4ac)) / (2a)'],
    [tex`\frac{\partial S}{\partial \beta_1}`, '∂S/∂β₁'],
    [tex`\frac{\frac ab}{\frac cd}`, '(a/b)/(c/d)'],
    [tex`2\frac12`, '2(1/2)'],
    [tex`\sin\frac x2`, 'sin (x/2)'],
    [tex`{\frac ab}^2`, '(a/b)²'],
    [tex`a \bmod b`, 'a mod b'],
    [tex`\cancel{x}y`, 'x\u0336y'],
    ['e^{-x^2/2}', 'e^(−x²/2)'],
    [tex`(X^\top X)^{-1}\mathbf y`, '(XᵀX)⁻¹y'],
    [tex`\begin{bmatrix}1&2\\3&4\end{bmatrix}`, '[1, 2; 3, 4]'],
    [tex`\char"1B`, tex`\u001b`],
  ])('%s reads as %s', (source, text) => {
    expect(inTerminal(`$${source}$`)).toEqual([text]);
  });

  test('a displayed matrix gets its rows, even where a line looks like a list', () => {
    const source = ['So', '$$', tex`\begin{pmatrix}1&20\\3&4\end{pmatrix}`, '- x', '$$'].join('\n');
    expect(inTerminal(source)).toEqual(['So', '', '  ⎛ 1   20 ⎞ − x', '  ⎝ 3    4 ⎠']);
    expect(markdownToHtml(source, '')).toMatch(/<div class="formula"><math display="block".*<mtable>/);
  });

  test('equations line up, and are wrapped where there is no room', () => {
    const source = tex`$$\begin{aligned}a&=b+c+d+e\\xyz&=2\end{aligned}$$`;
    expect(inTerminal(source)).toEqual(['    a = b + c + d + e', '  xyz = 2']);
    expect(inTerminal(source, 16)).toEqual(['  a = b + c + d', '  + e', '  xyz = 2']);
  });

  test('a short formula is not split between lines', () => {
    expect(inTerminal('Look at the line $y = x + 1$.', 22)).toEqual(['Look at the line', 'y = x + 1.']);
  });

  test.each([
    '$5 and $6',
    '$5-$6, or $5/$6',
    '5$ or 6$',
    '$5 (in US$)',
    '$5と$6です',
    '$HOME/$USER',
    'from $ to $$ and $$$',
    'an open $$ only',
  ])('%s stays text', (source) => {
    expect(inTerminal(source)).toEqual([source]);
    expect(markdownToHtml(source, '')).toBe(`<p>${source}</p>\n`);
  });

  test('code and escaped dollars stay text, beside real maths', () => {
    expect(inTerminal('$5 for `$x^2$`, \\$y\\$ or $x^2$')).toEqual(['$5 for $x^2$, $y$ or x²']);
  });

  test.each([tex`$\frac{<b>$`, tex`$\def\a{\a}\a$`, tex`$\includegraphics{a.png}$`, tex`$\href{a.html}{x}$`])(
    '%s is shown as it was written',
    (source) => {
      expect(inTerminal(source)).toEqual([source]);
      expect(markdownToHtml(source, '')).toBe(`<p><code>${source.replace('<b>', '&lt;b&gt;')}</code></p>\n`);
    },
  );
});

describe('tables', () => {
  test('columns line up, with wide characters and maths', () => {
    const source = '| 名前 | $x^2$ |\n|--|--:|\n| a | 100 |';
    expect(inTerminal(source)).toEqual(['  名前   x²', '  ----  ---', '  a     100']);
    expect(markdownToHtml(source, '')).toMatch(/<table>.*<th style="text-align:right"><math>/s);
  });

  test('a long cell is wrapped, and loses no word', () => {
    const lines = inTerminal(`| a | b |\n|--|--|\n| ${'word '.repeat(40)}| 1 |`, 40);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(40);
    expect(lines.join(' ').match(/word/g)).toHaveLength(40);
  });
});

describe('images', () => {
  const course = () => tempFolder({ 'exercises/図/a b.png': 'PNG', 'exercises/b.yaml': 'x', 'solutions/s.png': 'x' });

  test('a page holds the file, and a terminal names it', () => {
    const source = '![A "bowl"](<図/a b.png>)';
    expect(markdownToHtml(source, course())).toBe(
      '<p><img src="data:image/png;base64,UE5H" alt="A &quot;bowl&quot;"></p>\n',
    );
    expect(inTerminal(source)).toEqual(['[A "bowl"] <exercises/図/a b.png>']);
  });

  const ONLY_NAMED = /^<p>\[A bowl\] &lt;[^<]+&gt;<\/p>\n$/;

  test.each([
    'https://example.com/a.png',
    '//example.com/a.png',
    '../solutions/s.png',
    '%2E%2E/solutions/s.png',
    'b.yaml',
    'none.png',
    'a%00.png',
  ])('%s is named, and not loaded', (path) => {
    expect(markdownToHtml(`![A bowl](${path})`, course())).toMatch(ONLY_NAMED);
  });

  test.skipIf(process.platform === 'win32').each(['solutions/s.png', 'exercises/b.yaml'])(
    'nor is a link to %s',
    (target) => {
      const dir = course();
      symlinkSync(join(dir, target), join(dir, 'exercises/link.png'));
      expect(markdownToHtml('![A bowl](link.png)', dir)).toMatch(ONLY_NAMED);
    },
  );
});

test('Japanese lines are joined in a paragraph, and not in code', () => {
  expect(markdownToHtml('誤差\n予測\n\n```\n誤差\n予測\n```', '')).toBe(
    '<p>誤差予測</p>\n<pre><code>誤差\n予測\n</code></pre>\n',
  );
});

test("a starter's comment has the maths as text, and ** only as a power", () => {
  const task = 'Return the **mean** of\n$x^2$, not `a ** b` or x**2 + y**2.\n\n- one\n- two\n\n$$\\sum x$$';
  expect(plainLines(task)).toEqual([
    'Return the mean of',
    'x², not `a ** b` or x**2 + y**2.',
    '',
    '- one',
    '- two',
    '',
    'Σx',
  ]);
});
