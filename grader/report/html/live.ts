// The page that `watch` keeps up to date beside the editor. It shows the same blocks as the terminal.
import { inLanguage, type Language, type Text } from '../../base/language.ts';
import type { Course } from '../../course/course.ts';
import { hasPassed, type Standing } from '../../student/work.ts';
import type { Block } from '../blocks.ts';
import { explainToStudent } from '../explain.ts';
import { explainTask, lessonPlotOf, summaryOf } from '../explain-task.ts';
import { markdownToHtml } from '../markdown.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { studentMessages } from '../wording/student.ts';
import { type PageSetting, renderBlock } from './blocks.ts';
import { type Assets, renderDocument } from './document.ts';
import { HANAMARU } from './hanamaru.ts';
import { type Content, Html, html } from './html.ts';
import { renderPlot } from './plot.ts';
import { renderCode, renderMark } from './work.ts';

export interface LiveState {
  courseDir: string;
  /** The whole course, as last checked. */
  all: Standing[];
  /** Absent once the whole course passes. */
  current?: Standing;
  finished?: Standing;
  /** How many of the author's hints have been asked for. */
  hints: number;
  /** Why the last check could not be made. */
  fault?: string;
}

/** By the id of the element that each fills. The script replaces only those that changed, so a reader keeps their place. */
export type LiveParts = Record<'progress' | 'verdict' | 'lesson', string>;

export function renderLivePage(course: Course, language: Language, assets: Assets): string {
  const m = studentMessages[language];
  const title = course.settings.title ? inLanguage(course.settings.title, language) : 'hanamaru';
  const body = html`<main class="live">
<p id="stopped" class="next-step" hidden>${m.watchStopped}</p>
<header><p class="over">${title}</p><div id="progress"></div></header>
<div class="columns"><section id="verdict" aria-live="polite"><p class="note">${m.checking}</p></section><section id="lesson"></section></div>
</main>`;
  return [...renderDocument(title, language, body, { ...assets, isLive: true })].join('');
}

/** `chosen` is an exercise that the reader has turned to, in place of the one being watched. */
export function renderLiveParts(state: LiveState, chosen: string | null, language: Language): LiveParts {
  const other = state.all.find(({ verdict }) => verdict.id === chosen && chosen !== state.current?.verdict.id);
  const shown = other ?? state.current;
  const prose = (text: Text): Html => new Html(markdownToHtml(inLanguage(text, language), state.courseDir));
  const messages = Object.values(shown?.suite.exercise.mistakes ?? {}).map((text) => [
    inLanguage(text, language),
    prose(text).markup,
  ]);
  const page: PageSetting = { language, exercises: [], messages: Object.fromEntries(messages) };
  const fault = state.fault && renderBlock({ kind: 'cause', text: state.fault }, page);
  return {
    progress: renderProgress(state, shown, language).markup,
    verdict: html`${[fault, !other && renderPraise(state, language), shown && renderVerdict(shown, !other, page)]}`
      .markup,
    lesson: html`${shown && renderLesson(shown, other ? 0 : state.hints, prose, page)}`.markup,
  };
}

function renderProgress({ all, current }: LiveState, shown: Standing | undefined, language: Language): Html {
  const links = all.map(({ verdict: { id, status }, suite }) => {
    const label = `${id} ${inLanguage(suite.exercise.title, language)}: ${feedbackMessages[language].status[status]}`;
    const address = id === current?.verdict.id ? '?' : `?exercise=${encodeURIComponent(id)}`;
    return html`<a href="${address}" title="${label}" aria-label="${label}" ${id === shown?.verdict.id && html`aria-current="page"`}>${renderMark(status)}</a>`;
  });
  const count = studentMessages[language].progress(all.filter(hasPassed).length, all.length);
  return html`<nav class="strip">${links}</nav><p class="note">${count}</p>`;
}

function renderPraise({ current, finished }: LiveState, language: Language): Content {
  const m = studentMessages[language];
  const text = current ? finished && m.justPassed(finished.verdict.id) : m.courseDone;
  return text && html`<p class="praise">${HANAMARU}${text}</p>`;
}

function renderVerdict(standing: Standing, isWatched: boolean, page: PageSetting): Html {
  const { language } = page;
  const {
    verdict,
    sources,
    suite: { exercise },
  } = standing;
  const m = studentMessages[language];
  const isNew = verdict.status === 'missing';
  const start: Block =
    verdict.file || isWatched
      ? { kind: 'next-step', text: m.writeAndSave(`work/${verdict.file ?? `${exercise.file}.ts`}`) }
      : { kind: 'next-step', text: m.startWith, command: `npm run watch ${exercise.id}` };
  const blocks = isNew ? [start] : explainToStudent(verdict, { exercise, sources, language, isPractice: true });
  return html`<div class="card pane">
<h1>${renderMark(verdict.status)} <span class="id">${exercise.id}</span> ${inLanguage(exercise.title, language)}</h1>
<p class="note">${summaryOf(verdict, language)}</p>
${hasPassed(standing) && html`<p class="praise">${HANAMARU}${m.hanamaru}</p>`}
${blocks.map((block) => renderBlock(block, page))}${!isNew && renderCode(verdict, sources, page, false)}
</div>`;
}

function renderLesson({ suite }: Standing, hintCount: number, prose: (text: Text) => Html, page: PageSetting): Html {
  const m = studentMessages[page.language];
  const { lesson, task, hints, contract } = suite.exercise;
  const plot = lessonPlotOf(suite);
  const shownHints = hints
    .slice(0, hintCount)
    .map((hint, index) => html`<h2>${m.hint(index + 1, hints.length)}</h2><div class="prose">${prose(hint)}</div>`);
  return html`<div class="card pane">
${lesson && html`<h2>${m.lesson}</h2><div class="prose">${prose(lesson)}</div>`}${plot && renderPlot(plot, page.language)}
<h2>${m.task}</h2><div class="prose">${prose(task)}${contract.declaration && html`<pre><code>${contract.declaration}</code></pre>`}</div>
${explainTask(suite, page.language).map((block) => renderBlock(block, page))}${shownHints}
</div>`;
}
