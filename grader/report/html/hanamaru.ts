import { type Html, html } from './html.ts';

const PETALS = 8;

function petalCorner(index: number): string {
  const angle = (2 * Math.PI * index) / PETALS + 0.35;
  return `${(50 + 32 * Math.cos(angle)).toFixed(1)} ${(50 + 32 * Math.sin(angle)).toFixed(1)}`;
}

/** Half circles that grow, as a pen draws them. */
const SPIRAL =
  'M48 51a4.5 4.5 0 0 1 9 0a9.5 9.5 0 0 1-19 0a14.5 14.5 0 0 1 29 0a19.5 19.5 0 0 1-39 0a24.5 24.5 0 0 1 46-12';
const RIM = `M${petalCorner(0)}${Array.from({ length: PETALS }, (_, at) => `A12.6 12.6 0 0 1 ${petalCorner(at + 1)}`).join('')}`;

/** The flower that a Japanese teacher draws on perfect work. */
export const HANAMARU: Html = html`<svg class="hanamaru" viewBox="0 0 100 100" role="img" aria-label="hanamaru"><path d="${SPIRAL}${RIM}"/></svg>`;
