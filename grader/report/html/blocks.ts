import type { Language } from '../../base/language.ts';
import type { Exercise } from '../../course/exercise.ts';
import type { Block, Setting } from '../blocks.ts';
import { widthOf } from '../terminal/layout.ts';
import { scoreMessages } from '../wording/score.ts';
import { Html, html } from './html.ts';
import { renderPlot } from './plot.ts';

/** What pages need to know of the course. Plain data, since the report's script gets a copy. */
export interface PageSetting {
  title?: string;
  language: Language;
  /** In the order of each student's grades. */
  exercises: (Setting['exercise'] & Pick<Exercise, 'title'>)[];
  /** The authors' messages as HTML, by their Markdown. */
  messages: Record<string, string>;
}

function renderMessage(markdown: string, { messages }: PageSetting): Html {
  return Object.hasOwn(messages, markdown) ? new Html(messages[markdown] as string) : html`<p>${markdown}</p>`;
}

export function renderBlock(block: Block, setting: PageSetting): Html {
  switch (block.kind) {
    case 'cause':
      return html`<div class="cause"><p class="plain">${block.text}</p></div>`;
    case 'known-mistake':
      return html`<div class="cause prose">${renderMessage(block.markdown, setting)}</div>`;
    case 'note':
      return html`<p class="note">${block.text}</p>`;
    case 'next-step':
      return html`<p class="next-step"><b>${scoreMessages[setting.language].nextStep}</b> ${block.text} ${block.command && html`<code>${block.command}</code>`}</p>`;
    case 'facts': {
      const labelWidth = Math.max(...block.facts.map(({ label }) => widthOf(label)));
      const facts = block.facts.map(
        ({ label, text, tone }) => html`<div><dt>${label}</dt><dd class="${tone}">${text}</dd></div>`,
      );
      return html`${block.heading && html`<h4>${block.heading}</h4>`}<dl class="facts" style="--label:${labelWidth}ch">${facts}</dl>`;
    }
    case 'table': {
      const head = block.columns.map((name) => html`<th scope="col">${name}</th>`);
      const rows = block.rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
      return html`<h4>${block.heading}</h4><div class="trace" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
    }
    case 'plot':
      return renderPlot(block.plot, setting.language);
    case 'code': {
      const lines = block.lines.map(({ text, isMarked }) =>
        isMarked ? html`<mark>${text}</mark>` : html`<span>${text}</span>`,
      );
      const before = (block.lines[0]?.number ?? 1) - 1;
      return html`<p class="file">${block.file}</p><pre class="code" style="counter-reset:line ${before}">${lines}</pre>`;
    }
  }
}

export function renderSource(text: string, marked: number[] = []): Html {
  const lines = html`${text.trimEnd()}`.markup.split('\n');
  const markup = lines.map((line, index) =>
    marked.includes(index + 1) ? `<mark>${line}</mark>` : `<span>${line}</span>`,
  );
  return html`<pre class="code">${new Html(markup.join(''))}</pre>`;
}
