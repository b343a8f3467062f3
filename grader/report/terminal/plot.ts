import type { Plot } from '../../judge/verdict.ts';
import { formatNumber } from '../../values/format.ts';
import { frameOf, legendOf, shareOf } from '../plot-frame.ts';
import { padStart, wrap } from './layout.ts';
import type { Screen } from './screen.ts';

const ROWS = 11;
const MAX_COLUMNS = 52;

/** The height of a line at `x`, where it has one. */
function heightAt(points: Plot['points'], x: number): number | undefined {
  const index = points.findIndex(([px]) => px >= x);
  const [from, to] = [points[index - 1], points[index]];
  if (!from || !to) return to?.[0] === x ? to[1] : undefined;
  return from[1] + (to[1] - from[1]) * shareOf(x, [from[0], to[0]]);
}

/** Plain ASCII marks, which tell the lines apart without colour and are one cell wide in every terminal. */
export function renderPlot(plot: Plot, { width, colours, language }: Screen): string[] {
  const marks = {
    data: colours.bold('o'),
    given: colours.cyan('.'),
    right: colours.green('.'),
    yours: colours.red('x'),
  };
  const { x, y } = frameOf(plot);
  const [bottom = '', top = '', left = '', right = ''] = [...y, ...x].map((end) => formatNumber(end));
  const margin = Math.max(bottom.length, top.length);
  const columns = Math.max(10, Math.min(MAX_COLUMNS, width - margin - 3));
  const grid = Array.from({ length: ROWS }, () => Array<string>(columns).fill(' '));

  function put([px, py]: Plot['points'][number], mark: string): void {
    const row = grid[Math.round((1 - shareOf(py, y)) * (ROWS - 1))];
    if (row) row[Math.round(shareOf(px, x) * (columns - 1))] = mark;
  }

  for (const { role, points } of plot.lines) {
    // Every other column for the student's line, so that the right one shows through where they overlap.
    for (let column = 0; column < columns; column += role === 'yours' ? 2 : 1) {
      const px = x[0] + ((x[1] - x[0]) * column) / (columns - 1);
      const py = heightAt(points, px);
      if (py !== undefined) put([px, py], marks[role]);
    }
    if (points.length === 1) put(points[0] as [number, number], marks[role]);
  }
  for (const point of plot.points) put(point, marks.data);

  const legend = legendOf(plot, language)
    .map(({ role, text, isDrawn }) => (isDrawn ? `${marks[role]} ${text}` : text))
    .join('   ');
  const axisLabel = (row: number): string => padStart(row === 0 ? top : row === ROWS - 1 ? bottom : '', margin);
  const blank = ' '.repeat(margin + 1);
  return [
    ...grid.map((cells, row) => `${colours.dim(`${axisLabel(row)} |`)}${cells.join('').trimEnd()}`),
    colours.dim(`${blank}+${'-'.repeat(columns)}`),
    colours.dim(`${blank} ${left} ${padStart(right, columns - left.length - 1)}`),
    ...wrap(`${blank} ${legend}`, width),
  ];
}
