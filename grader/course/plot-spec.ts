import * as z from 'zod';
import { flaw, type Reject } from './flaws.ts';
import { words } from './words.ts';

export const plotSchema = z
  .strictObject({
    x: words.describe('Path to the x values, such as xs.'),
    y: words.optional().describe('Path to the y values of the data points.'),
    curve: z
      .union([words, z.array(words).min(1)])
      .optional()
      .describe('Polynomial coefficients, highest power first, such as [result.m, result.b].'),
    through: words.optional().describe('Path to one y for each x, joined by a line.'),
  })
  .describe("A picture of a case. A path starts with a parameter's name or with result.");

export type PlotSpec = z.output<typeof plotSchema>;

export function checkPlot(plot: PlotSpec, params: string[], reject: Reject): void {
  const roots = [...params, 'result'];
  const flaws = Object.entries(plot).flatMap(([key, paths]) => {
    const strays = [paths].flat().filter((path) => !roots.includes(path.replace(/\..*/, '')));
    return strays.map((path) => flaw(['plot', key], (m) => m.badPlotPath(path, roots.join(', '))));
  });
  if (flaws.length > 0) throw reject(...flaws);
}
