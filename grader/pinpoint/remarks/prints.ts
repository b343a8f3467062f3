// The statement that printed a line which no right answer has.
import type { Node } from '@babel/types';
import type { Remark } from '../../diagnose/remark.ts';
import { cutShort } from '../../values/abridge.ts';
import { differenceFrom } from '../../values/compare.ts';
import { takeApart, tokensOf } from '../../values/tokens.ts';
import { isLoop, isPrint } from '../code/shapes.ts';
import type { Scene } from '../scene.ts';

/** A line's words and marks, without its numbers. */
const frameOf = (line: string): string =>
  [...tokensOf(line)].map(({ text }) => takeApart(text).frame.toLowerCase().replace(/\d+/g, '#')).join(' ');

export function printerOf(line: number, { listing, observed }: Scene): Node | undefined {
  const byLine = observed.printed.flatMap(([statement, text]) => [...text.matchAll(/\n/g)].map(() => statement));
  const statement = byLine[line - 1] ?? observed.printed.at(-1)?.[0];
  const step = listing.nodes[statement ?? -1];
  return step && listing.within(step).find((node) => isPrint(node, listing));
}

export function findStrayPrint(scene: Scene): Remark | undefined {
  const { listing, cases, failing } = scene;
  const { asked, outcome } = failing;
  const difference = differenceFrom(asked, outcome);
  if (outcome.kind !== 'printed' || difference?.kind !== 'token' || difference.allowed !== undefined) return undefined;
  const text = outcome.text.split('\n')[difference.line - 1] ?? '';
  const extra = difference.expected === undefined && printerOf(difference.line, scene);
  if (extra && !listing.around(extra).some((node) => isLoop(node) || node.type === 'IfStatement'))
    return { id: 'prints-more', at: listing.lineOf(extra), text: cutShort(text.trim(), 80) };
  const rightLines = cases.flatMap(({ asked: { expected } }) =>
    expected.kind === 'printed' ? expected.text.split('\n') : [],
  );
  if (text.trim() === '' || rightLines.some((line) => frameOf(line) === frameOf(text))) return undefined;

  const printer = printerOf(difference.line, scene);
  const found = difference.got?.match(/\p{L}+/u)?.[0];
  const word = found && !rightLines.some((line) => line.includes(found)) ? found : undefined;
  const hasWord = (node: Node): boolean =>
    /^(String|Template)Literal$/.test(node.type) &&
    scene.observed.end.has(node) &&
    listing.textOf(node).includes(word as string);
  const source = word && [...(printer ? listing.within(printer) : []), ...listing.nodes].find(hasWord);
  const node = source || printer;
  return node && { id: 'prints-it', at: listing.lineOf(node), text: cutShort(text.trim(), 80) };
}
