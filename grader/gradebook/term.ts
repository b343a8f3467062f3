// The assignments' gradebooks side by side, with one row for each person.
import { join } from 'node:path';
import { group } from 'd3-array';
import type { Text } from '../base/language.ts';
import { naturalOrder } from '../base/names.ts';
import type { Course } from '../course/course.ts';
import { totalOf } from '../judge/score.ts';
import { OUTPUT } from './output-names.ts';
import { byAlias, byName, joinAcrossAssignments, type Keys, lastingIds, mergePeople, type Named } from './people.ts';
import type { Results, StudentResult } from './results.ts';
import { readResults } from './results-file.ts';
import { holdsTrial } from './trial.ts';

export interface TermColumn {
  /** Empty for the grades of `grade PATH`, which lie in the folder itself. */
  id: string;
  title?: Text;
  max: number;
}

export type TermCell = Pick<StudentResult, 'score' | 'state' | 'late' | 'feedback' | 'excused'>;

export interface TermRow {
  person: Named;
  /** Absent where the person is not in that assignment's gradebook. */
  cells: (TermCell | undefined)[];
  /** For each assignment. Work that is not there is 0, unless it may be in a doubtful twin's row. */
  scores: (number | null)[];
  /** Without the assignments that they were excused from. */
  total: number | null;
  max: number;
  /** The ids of rows that may be the same person. */
  twins: string[];
  /** How many of the latest assignments in a row they missed, or got under half in. */
  behindFor: number;
}

export interface Term {
  columns: TermColumn[];
  max: number;
  rows: TermRow[];
  /** How many rows could be anyone's, as under anonymous marking. */
  unidentified: number;
}

/** What the term needs of one assignment's results. */
export interface Summary {
  column: TermColumn;
  exercises: string[];
  isTrial: boolean;
  isAdjusted: boolean;
  /** The place in the LMS that its grades went to. */
  sheet?: { target?: string; column: string };
  needsEarlierWork: boolean;
  students: (Named & { cell: TermCell })[];
}

function summaryOf(course: Course, id: string, results: Results): Summary {
  const { students } = results;
  return {
    column: { id, title: course.assignments.find((each) => each.id === id)?.title, max: students[0]?.max ?? 0 },
    exercises: results.course.exercises.map((each) => each.id),
    isTrial: holdsTrial(results),
    isAdjusted: students.some(({ adjustments }) => adjustments),
    sheet: results.roster?.sheet,
    needsEarlierWork: students.some(({ exercises }) => exercises.some((grade) => grade.needsEarlierWork)),
    students: students.map((student) => {
      const { score, state, late, feedback, excused } = student;
      return { ...mergePeople(student), cell: { score, state, late, feedback, excused } };
    }),
  };
}

const columnIdsOf = (course: Course): string[] => ['', ...course.assignments.map(({ id }) => id)];

/** The assignments that have been graded into `out`, apart from `current`. */
export function otherSummaries(course: Course, out: string, current = ''): Summary[] {
  return columnIdsOf(course).flatMap((id) => {
    const results = id === current ? undefined : readResults(join(out, id, OUTPUT.results));
    return results ? summaryOf(course, id, results) : [];
  });
}

/** Undefined until a named assignment has been graded. Trials count only while there is nothing else. */
export function termWith(course: Course, others: Summary[], fresh: Results): Term | undefined {
  const all = [...others, summaryOf(course, fresh.assignment ?? '', fresh)];
  const real = all.filter(({ isTrial }) => !isTrial);
  const shown = real.length > 0 ? real : all;
  const inOrder = columnIdsOf(course).flatMap((id) => shown.find(({ column }) => column.id === id) ?? []);
  const inNamed = new Set(inOrder.flatMap(({ column, exercises }) => (column.id ? exercises : [])));
  if (inNamed.size === 0) return undefined;
  const countsTwice = ({ column, exercises }: Summary): boolean =>
    !column.id && exercises.some((id) => inNamed.has(id));
  return termOf(inOrder.filter((summary) => !countsTwice(summary)));
}

function termOf(graded: Summary[]): Term {
  const people: (Named & Pick<TermRow, 'cells'>)[] = [];
  for (const [index, { students }] of graded.entries()) {
    const known = joinAcrossAssignments(students, people);
    for (const student of students) {
      const row = known.get(student) ?? { ...mergePeople(student), cells: graded.map(() => undefined) };
      if (known.has(student)) Object.assign(row, mergePeople(row, student));
      else people.push(row);
      row.cells[index] = student.cell;
    }
  }

  const columns = graded.map(({ column }) => column);
  const twinsOf = findTwins(people);
  const unidentified = new Set(people.filter((row) => isUnidentified(row) && !row.cells.every(Boolean)));
  const hasUnidentified = columns.map((_, index) => [...unidentified].some(({ cells }) => cells[index]));
  const rows = people.map((row): TermRow => {
    const twins = twinsOf(row);
    const scores = row.cells.map((cell, index) => {
      if (cell) return cell.score;
      const mayBeElsewhere = unidentified.has(row) || hasUnidentified[index] || twins.some(({ cells }) => cells[index]);
      return mayBeElsewhere ? null : 0;
    });
    const parts = columns.flatMap(({ max }, index) =>
      row.cells[index]?.excused ? [] : { score: scores[index] ?? null, max },
    );
    const lastGood = parts.findLastIndex(({ score, max }) => score === null || score >= max / 2);
    return {
      person: { id: termIdOf(row), name: row.name, aliases: row.aliases, otherNames: row.otherNames },
      cells: row.cells,
      scores,
      total: totalOf(parts).score,
      max: totalOf(parts).max,
      twins: twins.map(termIdOf),
      behindFor: parts.length - 1 - lastGood,
    };
  });
  const { max } = totalOf(columns.map((column) => ({ score: 0, max: column.max })));
  return {
    columns,
    max,
    unidentified: unidentified.size,
    rows: rows.sort((a, b) => naturalOrder(a.person.id, b.person.id)),
  };
}

const isUnidentified = (person: Named): boolean =>
  !person.name && (!!person.isAnonymous || lastingIds(person).length === 0);

const termIdOf = (person: Named): string => lastingIds(person)[0] ?? person.id;

/** Rows that share a name or an id, were not joined, and are never in the same assignment. */
function findTwins<Row extends Named & Pick<TermRow, 'cells'>>(rows: Row[]): (row: Row) => Row[] {
  const keysOf: Keys = (row) => [...new Set([...byName(row), ...byAlias(row)])].filter(Boolean);
  const keyed = rows.flatMap((row) => keysOf(row).map((key) => ({ key, row })));
  const byKey = group(keyed, ({ key }) => key);
  return (row) => {
    if (row.cells.every(Boolean)) return [];
    const alike = new Set(keysOf(row).flatMap((key) => byKey.get(key)?.map((each) => each.row) ?? []));
    return [...alike].filter((other) => other.cells.every((cell, index) => !cell || !row.cells[index]));
  };
}
