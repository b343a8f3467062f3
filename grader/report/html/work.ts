// One student's work, exercise by exercise, as both the student's page and the staff's report show it.

import { inLanguage } from '../../base/language.ts';
import type { AdjustedGrade, StudentResult } from '../../gradebook/results.ts';
import type { Judgement, Sources, Status, Verdict } from '../../judge/verdict.ts';
import type { Block, Setting } from '../blocks.ts';
import { maxText, scoreText } from '../class-words.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import { type PageSetting, renderBlock, renderSource } from './blocks.ts';
import { type Html, html } from './html.ts';

const MARKS: Record<Status, string> = {
  passed: '✓',
  failed: '✗',
  error: '!',
  timeout: 'T',
  missing: '–',
  ungraded: '?',
};

export interface Work<Result extends Verdict = Verdict> extends Pick<AdjustedGrade, 'score' | 'rawScore'> {
  verdict: Result;
  sources: Sources;
}

/** Each grade with its failed cases and code. `evidence` is the student's, unpacked, by run. */
export function workOf({ exercises }: StudentResult, evidence: Map<number, Judgement>): Work[] {
  return exercises.map(({ id, status, score, rawScore, max, run = -1 }) => {
    const { exercises: results = [], sources = {} } = evidence.get(run) ?? {};
    return { score, rawScore, sources, verdict: results.find((each) => each.id === id) ?? { id, status, score, max } };
  });
}

export const markOf = (status: Status): string => MARKS[status];

export const isPerfect = ({ score, max }: Pick<StudentResult, 'score' | 'max'>): boolean => score === max && max > 0;

export function renderScore(
  { score, rawScore }: Pick<AdjustedGrade, 'score' | 'rawScore'>,
  max: number,
  { language }: PageSetting,
): Html {
  const raw =
    rawScore !== undefined && html` <small>(${gradeMessages[language].before(scoreText(rawScore, max))})</small>`;
  return html`<span class="score"><b>${scoreText(score, max)}</b> / ${maxText(max)}${raw}</span>`;
}

export function renderWork<Result extends Verdict>(
  all: Work<Result>[],
  explain: (verdict: Result, setting: Setting, index: number) => Block[],
  page: PageSetting,
): Html[] {
  const { language } = page;
  return all.map((work, index) => {
    const { verdict, sources } = work;
    const { id, status, file, imports = [], trouble } = verdict;
    const exercise = page.exercises[index] as PageSetting['exercises'][number];
    const blocks: Block[] =
      status === 'ungraded' && !trouble
        ? [{ kind: 'note', text: pageMessages[language].notGradedYet }]
        : explain(verdict, { exercise, sources, language }, index);
    const code = [file ?? '', ...imports].flatMap((path) =>
      Object.hasOwn(sources, path)
        ? html`<details class="source" ${path === file && 'open'}><summary>${path}</summary>${renderSource(sources[path] as string)}</details>`
        : [],
    );
    const isSettled = status === 'passed' || status === 'missing';
    return html`<details class="exercise" data-exercise="${id}" ${!isSettled && 'open'}>
<summary><span class="mark ${status}" aria-hidden="true">${markOf(status)}</span><span class="title"><span class="id">${id}</span> ${inLanguage(exercise.title, language)} <small>${feedbackMessages[language].status[status]}</small></span>${renderScore(work, verdict.max, page)}</summary>
<div class="body">${blocks.map((block) => renderBlock(block, page))}${code}</div>
</details>
`;
  });
}
