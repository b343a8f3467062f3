// One student's work, exercise by exercise, as both the student's page and the staff's report show it.

import { inLanguage } from '../../base/language.ts';
import type { AdjustedGrade, StudentResult } from '../../gradebook/results.ts';
import type { Judgement, Sources, Status, Verdict } from '../../judge/verdict.ts';
import type { Block, Setting } from '../blocks.ts';
import { maxText, scoreText } from '../class-words.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { gradeMessages } from '../wording/grade.ts';
import { scoreMessages } from '../wording/score.ts';
import { type PageSetting, renderBlock, renderSource } from './blocks.ts';
import { type Content, type Html, html } from './html.ts';

const MARKS: Record<Status, string> = {
  passed: '✓',
  failed: '✗',
  error: '!',
  timeout: 'T',
  missing: '–',
  ungraded: '?',
};

export interface GradedWork<Result extends Verdict = Verdict> extends Pick<AdjustedGrade, 'score' | 'rawScore'> {
  verdict: Result;
  sources: Sources;
}

/** Each grade with its failed cases and code. `evidence` is the student's, unpacked, by run. */
export function gradedWorkOf({ exercises }: StudentResult, evidence: Map<number, Judgement>): GradedWork[] {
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
    typeof rawScore === 'number' && html` <small>(${gradeMessages[language].before(scoreText(rawScore, max))})</small>`;
  return html`<span class="score"><b>${scoreText(score, max)}</b> / ${maxText(max)}${raw}</span>`;
}

/** One exercise's work, with what it takes to word it. */
export interface WordedWork<Result extends Verdict = Verdict> extends GradedWork<Result> {
  setting: Setting;
  title: string;
}

export function wordedWorkOf<Result extends Verdict>(
  all: GradedWork<Result>[],
  { exercises, language }: PageSetting,
): WordedWork<Result>[] {
  return all.map((work, index) => {
    const exercise = exercises[index] as PageSetting['exercises'][number];
    return {
      ...work,
      setting: { exercise, sources: work.sources, language },
      title: inLanguage(exercise.title, language),
    };
  });
}

/** Every exercise in course order, open where something is wrong. */
export function renderWork<Result extends Verdict>(
  all: GradedWork<Result>[],
  explain: (verdict: Result, setting: Setting, index: number) => Block[],
  page: PageSetting,
): Html[] {
  return wordedWorkOf(all, page).map((entry, index) => {
    const isOpen = entry.verdict.status !== 'passed' && entry.verdict.status !== 'missing';
    return renderEntry(entry, explain(entry.verdict, entry.setting, index), page, { isOpen });
  });
}

export const renderMark = (status: Status): Html =>
  html`<span class="mark ${status}" aria-hidden="true">${markOf(status)}</span>`;

/** Work to which staff gave full marks is not marked wrong. */
export const shownStatusOf = ({ verdict: { status, max }, score, rawScore }: GradedWork): Status =>
  rawScore !== undefined && score !== null && score >= max ? 'passed' : status;

export function renderSummary(entry: WordedWork, page: PageSetting): Html {
  const { verdict, title, score } = entry;
  const { id, status, max } = verdict;
  const isStaffsScore = shownStatusOf(entry) !== status || (status === 'ungraded' && score !== null);
  const word =
    !isStaffsScore && html`<small class="status ${status}">${feedbackMessages[page.language].status[status]}</small>`;
  return html`${renderMark(shownStatusOf(entry))}<span class="title"><span class="id">${id}</span> ${title} ${word}</span>${renderScore(entry, max, page)}`;
}

/** `id` is its address in the page. */
export function renderEntry(
  entry: WordedWork,
  blocks: Block[],
  page: PageSetting,
  { isOpen, id }: { isOpen: boolean; id?: string },
): Html {
  const { verdict, sources } = entry;
  // Why it had no score is beside the point once staff have given one.
  const reasons = verdict.status === 'ungraded' && entry.score !== null ? [] : blocks;
  const shown = [...reasons, ...explainAdjustment(entry, page)];
  return html`<details class="exercise" data-exercise="${verdict.id}" ${id && html`id="${id}"`} ${isOpen && 'open'}>
<summary>${renderSummary(entry, page)}</summary>
<div class="body">${shown.map((block) => renderBlock(block, page))}${renderCode(verdict, sources, page, true)}</div>
</details>
`;
}

function explainAdjustment({ verdict: { max }, score, rawScore }: WordedWork, { language }: PageSetting): Block[] {
  const m = scoreMessages[language];
  if (rawScore === undefined || score === null) return [];
  const text =
    rawScore === null
      ? m.setByStaff(scoreText(score, max))
      : m.changedByStaff(scoreText(rawScore, max), scoreText(score, max));
  return [{ kind: 'note', text }];
}

/** The files that were run, with the lines to look at marked. A file that has such a line is open. */
export function renderCode(
  { file, imports = [], at, remarks = [] }: Verdict,
  sources: Sources,
  { language }: PageSetting,
  isOwnOpen: boolean,
): Content {
  const places = [at, ...remarks.map((remark) => remark.at)];
  return [file ?? '', ...imports].flatMap((path) => {
    if (!Object.hasOwn(sources, path)) return [];
    const marked = places.flatMap((place) => (place?.file === path ? place.line : []));
    const isOpen = marked.length > 0 || (isOwnOpen && path === file);
    return html`<details class="source" ${isOpen && 'open'}><summary>${scoreMessages[language].yourCode(path)}</summary>${renderSource(sources[path] as string, marked)}</details>`;
  });
}
