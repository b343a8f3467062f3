// The report's table of students. The page comes with its first rows, and its script draws any others.

import type { Language } from '../../base/language.ts';
import type { AdjustedGrade, StudentResult } from '../../gradebook/results.ts';
import type { Status } from '../../judge/verdict.ts';
import { roundScore } from '../../values/points.ts';
import { scoreText, tagsOf } from '../class-words.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import type { PageSetting } from './blocks.ts';
import { HANAMARU } from './hanamaru.ts';
import { type Html, html } from './html.ts';
import { isPerfect, markOf } from './work.ts';

export const ROWS_AT_ONCE = 100;

export interface TableRow extends Pick<StudentResult, 'id' | 'name' | 'score' | 'rawScore' | 'max' | 'state' | 'late'> {
  /** The student's position in the results. */
  index: number;
  /** A cell shows its score where the status alone would not tell it. */
  cells: [Status, score: number | null, showsScore?: true][];
}

/** What the report's script starts from. */
export interface ReportData {
  page: PageSetting;
  rows: TableRow[];
  /** The students in each choice of the table's filter, by index. */
  groups: number[][];
}

function cellOf({ status, score: exact, rawScore, max }: AdjustedGrade): TableRow['cells'][number] {
  const score = exact && roundScore(exact, max);
  return rawScore !== undefined || (score && status !== 'passed') ? [status, score, true] : [status, score];
}

export function rowOf(
  { id, name, score, rawScore, max, state, late, exercises }: StudentResult,
  index: number,
): TableRow {
  return {
    index,
    id,
    name,
    score,
    rawScore,
    max,
    state,
    late,
    cells: exercises.map(cellOf),
  };
}

export function renderTags(
  student: Pick<StudentResult, 'state' | 'late' | 'score' | 'rawScore' | 'max'>,
  language: Language,
): Html[] {
  return tagsOf(student, language).map((tag) => html` <span class="tag">${tag}</span>`);
}

export function renderRow(row: TableRow, { language }: PageSetting): Html {
  const words = feedbackMessages[language].status;
  const cells = row.cells.map(([status, score, showsScore], column) => {
    const text = showsScore ? (score ?? '?') : markOf(status);
    return html`<td class="${status}" data-column="${column}" title="${words[status]}: ${score ?? '?'}">${text}</td>`;
  });
  return html`<tr data-student="${row.index}"><th scope="row"><button type="button">${row.name ?? row.id}</button>${row.name && html` <small>${row.id}</small>`}${renderTags(row, language)}</th><td class="sum">${isPerfect(row) && HANAMARU}${scoreText(row.score, row.max)}</td>${cells}</tr>`;
}
