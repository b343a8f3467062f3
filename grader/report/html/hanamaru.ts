import { type Html, html } from './html.ts';

const PETALS = 8;

function petalCorner(index: number): string {
  const angle = (2 * Math.PI * index) / PETALS + 0.35;
  return `${(50 + 32 * Math.cos(angle)).toFixed(1)} ${(50 + 32 * Math.sin(angle)).toFixed(1)}`;
}

/** Half circles that grow, as a pen draws them. */
const SPIRAL = 'M50 51a4 4 0 0 1 7-3a9 9 0 0 1-16 8a14 14 0 0 1 25-12a20 20 0 0 1-35 17a24.5 24.5 0 0 1 43-22';
const RIM = `M${petalCorner(0)}${Array.from({ length: PETALS }, (_, at) => `A12.6 12.6 0 0 1 ${petalCorner(at + 1)}`).join('')}`;

/** The flower that a Japanese teacher draws on perfect work. */
export const HANAMARU: Html = html`<svg class="hanamaru" viewBox="0 0 100 100" role="img" aria-label="hanamaru"><path d="${SPIRAL}${RIM}"/></svg>`;
