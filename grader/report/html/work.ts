// One student's work, exercise by exercise, as both the student's page and the staff's report show it.
import type { Grade, Student } from '../../classroom/results.ts';
import type { Judgement } from '../../judge/judge.ts';
import type { ExerciseResult, Sources, Status } from '../../judge/result.ts';
import { inLanguage } from '../../text/language.ts';
import { feedbackMessages } from '../../text/messages/feedback.ts';
import { gradeMessages } from '../../text/messages/grade.ts';
import { pageMessages } from '../../text/messages/pages.ts';
import type { Block, Setting } from '../blocks.ts';
import { scoreText } from '../class-words.ts';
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

export interface Work<Result extends ExerciseResult = ExerciseResult> extends Pick<Grade, 'score' | 'rawScore'> {
  result: Result;
  sources: Sources;
}

/** Each grade with its failed cases and code. `evidence` is the student's, unpacked, by run. */
export function workOf({ exercises }: Student, evidence: Map<number, Judgement>): Work[] {
  return exercises.map(({ id, status, score, rawScore, max, run = -1 }) => {
    const { exercises: results = [], sources = {} } = evidence.get(run) ?? {};
    return { score, rawScore, sources, result: results.find((each) => each.id === id) ?? { id, status, score, max } };
  });
}

export const markOf = (status: Status): string => MARKS[status];

export const isPerfect = ({ score, max }: Pick<Student, 'score' | 'max'>): boolean => score === max && max > 0;

export function renderScore(
  { score, rawScore }: Pick<Grade, 'score' | 'rawScore'>,
  max: number,
  { language }: PageSetting,
): Html {
  const raw = rawScore !== undefined && html` <small>(${gradeMessages[language].before(scoreText(rawScore))})</small>`;
  return html`<span class="score"><b>${scoreText(score)}</b> / ${scoreText(max)}${raw}</span>`;
}

export function renderWork<Result extends ExerciseResult>(
  all: Work<Result>[],
  explain: (result: Result, setting: Setting, index: number) => Block[],
  page: PageSetting,
): Html[] {
  const { language, memoryMB } = page;
  return all.map((work, index) => {
    const { result, sources } = work;
    const { id, status, file, imports = [], trouble } = result;
    const exercise = page.exercises[index] as PageSetting['exercises'][number];
    const blocks: Block[] =
      status === 'ungraded' && !trouble
        ? [{ kind: 'note', text: pageMessages[language].notGradedYet }]
        : explain(result, { exercise, memoryMB, sources, language }, index);
    const code = [file ?? '', ...imports].flatMap((path) =>
      Object.hasOwn(sources, path)
        ? html`<details class="source" ${path === file && 'open'}><summary>${path}</summary>${renderSource(sources[path] as string)}</details>`
        : [],
    );
    const isSettled = status === 'passed' || status === 'missing';
    return html`<details class="exercise" data-exercise="${id}" ${!isSettled && 'open'}>
<summary><span class="mark ${status}" aria-hidden="true">${markOf(status)}</span><span class="title"><span class="id">${id}</span> ${inLanguage(exercise.title, language)} <small>${feedbackMessages[language].status[status]}</small></span>${renderScore(work, result.max, page)}</summary>
<div class="body">${blocks.map((block) => renderBlock(block, page))}${code}</div>
</details>
`;
  });
}
