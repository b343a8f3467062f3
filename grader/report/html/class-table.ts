// One assignment's results as a table: a column for each exercise.
import { inLanguage } from '../../base/language.ts';
import type { AdjustedGrade, StudentResult } from '../../gradebook/results.ts';
import { STATUSES } from '../../judge/verdict.ts';
import { scoreText, tagsOf } from '../class-words.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { gradeMessages } from '../wording/grade.ts';
import { pageMessages } from '../wording/pages.ts';
import type { PageSetting } from './blocks.ts';
import { searchTextOf } from './search.ts';
import type { Cell, ScoreTable } from './table.ts';
import { isPerfect, markOf } from './work.ts';

/** A cell shows its score where the status alone would not tell it. */
function cellOf({ status, score, rawScore, max }: AdjustedGrade): Cell {
  if (rawScore !== undefined) return ['adjusted', `${scoreText(score, max)}*`, score];
  if (score && status !== 'passed') return ['partial', scoreText(score, max), score];
  return [status, markOf(status), score];
}

export function classTableOf(students: StudentResult[], { language, exercises }: PageSetting): ScoreTable {
  const m = pageMessages[language];
  const words = feedbackMessages[language].status;
  return {
    language,
    totalLabel: gradeMessages[language].total,
    columns: exercises.map(({ id, title }) => ({ id, label: id, title: inLanguage(title, language) })),
    legend: {
      ...Object.fromEntries(STATUSES.map((status) => [status, { mark: markOf(status), meaning: words[status] }])),
      partial: { mark: '1.5', meaning: m.partialScore },
      adjusted: { mark: '*', meaning: m.adjustedByStaff },
    },
    rows: students.map((student) => ({
      id: student.id,
      name: student.name,
      searchText: searchTextOf(student),
      tags: tagsOf(student, language),
      total: [scoreText(student.score, student.max), student.score],
      isPerfect: isPerfect(student) || undefined,
      cells: student.exercises.map(cellOf),
    })),
    opensWork: true,
  };
}
