import type { Block, Fact } from '../blocks.ts';
import { definitions, indent, paragraphs, printable, printableLine, truncate, wrap } from './layout.ts';
import { renderMarkdown } from './markdown.ts';
import { renderPlot } from './plot.ts';
import { narrower, type Screen } from './screen.ts';
import { renderTable } from './table.ts';

export const renderBlocks = (blocks: Block[], screen: Screen): string[] =>
  paragraphs(...blocks.map((block) => renderBlock(block, screen)));

function renderBlock(block: Block, screen: Screen): string[] {
  const { width, colours } = screen;
  switch (block.kind) {
    case 'cause':
      return wrap(printable(block.text), width);
    case 'known-mistake':
      return renderMarkdown(block.markdown, screen);
    case 'note':
      return wrap(printable(block.text), width).map((line) => colours.dim(line));
    case 'next-step':
      return [
        ...wrap(printable(block.text), width),
        ...indent(block.command ? [colours.cyan(printable(block.command))] : []),
      ];
    case 'facts':
      return [
        ...(block.heading ? wrap(colours.bold(printable(block.heading)), width) : []),
        ...indent(renderFacts(block.facts, screen)),
      ];
    case 'table':
      return [
        ...wrap(colours.bold(printable(block.heading)), width),
        ...indent(renderTable(block.columns, block.rows, narrower(screen))),
      ];
    case 'plot':
      return renderPlot(block.plot, screen);
    case 'code': {
      const last = block.lines.at(-1)?.number;
      const lines = block.lines.map(({ number, text, isMarked }) => {
        const line = truncate(
          `${isMarked ? '>' : ' '} ${String(number).padStart(String(last).length)} | ${printable(text)}`,
          width,
        ).trimEnd();
        return isMarked ? line : colours.dim(line);
      });
      return [...wrap(colours.cyan(`${printableLine(block.file)}:${last}`), width), ...lines];
    }
  }
}

function renderFacts(facts: Fact[], { width, colours }: Screen): string[] {
  const paint = { right: colours.green, wrong: colours.red, plain: String };
  const rows = facts.map(({ label, text, tone }): [string, string] => [
    colours.dim(label),
    paint[tone ?? 'plain'](printable(text)),
  ]);
  return definitions(rows, width - 2);
}
