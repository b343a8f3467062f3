import { ticks } from 'd3-array';
import type { Language } from '../../base/language.ts';
import type { Plot } from '../../judge/verdict.ts';
import { formatNumber } from '../../values/format.ts';
import { frameOf, legendOf, shareOf } from '../plot-frame.ts';
import { pageMessages } from '../wording/pages.ts';
import { type Html, html } from './html.ts';

const [WIDTH, HEIGHT] = [250, 150];
const [MARGIN, DIGIT_WIDTH] = [12, 7];
/** A wild line may end this many frames away, and no further: browsers drop huge coordinates. */
const FARTHEST = 1000;

export function renderPlot(plot: Plot, language: Language): Html {
  const { x, y } = frameOf(plot);
  const place = (share: number, size: number): number =>
    Math.round(10 * size * Math.max(-FARTHEST, Math.min(FARTHEST, share || 0))) / 10;
  const across = (value: number): number => place(shareOf(value, x), WIDTH);
  const down = (value: number): number => place(1 - shareOf(value, y), HEIGHT);
  const digitsOf = (values: number[]): number => Math.max(1, ...values.map((value) => formatNumber(value).length));
  const [xs, ys] = [ticks(...x, digitsOf(x) > 6 ? 2 : 5), ticks(...y, 4)];
  const right = MARGIN + (DIGIT_WIDTH * digitsOf(xs)) / 2;
  const left = Math.max(right, MARGIN + DIGIT_WIDTH * digitsOf(ys));

  const grid = [
    ys.map(
      (at) =>
        html`<path d="M0 ${down(at)}h${WIDTH}"/><text x="-8" y="${down(at) + 4}" text-anchor="end">${formatNumber(at)}</text>`,
    ),
    xs.map((at) => html`<text x="${across(at)}" y="${HEIGHT + 18}" text-anchor="middle">${formatNumber(at)}</text>`),
  ];
  const lines = plot.lines.map(({ role, points }) => {
    const corners = points.map(([px, py]) => `${across(px)} ${down(py)}`);
    return html`<path class="line ${role}" d="M${corners[0]}L${corners.join(' ')}"/>`;
  });
  const dots = plot.points.map(([px, py]) => html`<circle cx="${across(px)}" cy="${down(py)}" r="3"/>`);
  const keys = legendOf(plot, language).map(
    ({ role, text, isDrawn }) => html`<span class="${isDrawn ? `key ${role}` : 'off'}">${text}</span>`,
  );
  return html`<figure class="plot">
<svg viewBox="${-left} ${-MARGIN} ${left + WIDTH + right} ${HEIGHT + 3 * MARGIN}" role="img" aria-label="${pageMessages[language].plot}">
<g class="grid"><path d="M0 0v${HEIGHT}h${WIDTH}"/>${grid}</g><svg width="${WIDTH}" y="-2" height="${HEIGHT + 4}" viewBox="0 -2 ${WIDTH} ${HEIGHT + 4}">${lines}</svg>${dots}</svg>
<figcaption>${keys}</figcaption>
</figure>`;
}
