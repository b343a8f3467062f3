// The files that are made from the results, one at a time, so that a large class's pages are never all in memory.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inLanguage, type Language } from '../../base/language.ts';
import type { Course } from '../../course/course.ts';
import type { Upload } from '../../gradebook/enrol.ts';
import { unpackEvidence } from '../../gradebook/evidence.ts';
import { OUTPUT, type Results } from '../../gradebook/results.ts';
import { PACKAGE_DIR } from '../../installation.ts';
import { forStudent } from '../../judge/for-student.ts';
import { renderGradesCsv } from '../../report/grades-csv.ts';
import type { PageSetting } from '../../report/html/blocks.ts';
import { renderFeedback } from '../../report/html/feedback.ts';
import { type Overview, renderReport } from '../../report/html/report.ts';
import { workOf } from '../../report/html/work.ts';
import { markdown, withoutJapaneseBreaks } from '../../report/markdown.ts';
import type { OutputFile } from './output-folder.ts';

const built = (name: string): string => readFileSync(join(PACKAGE_DIR, 'dist', name), 'utf8');

export function* outputFiles(
  course: Course,
  overview: Overview,
  upload: Upload | undefined,
  language: Language,
): Generator<OutputFile> {
  const { results } = overview;
  const page = pageSettingOf(course, results, language);
  const assets = { style: built('page.css') };
  for (const student of results.students) {
    const work = workOf(student, unpackEvidence(student, results.runs.length - 1)).map((each) => ({
      ...each,
      verdict: forStudent(each.verdict),
    }));
    yield [student.feedback as string, renderFeedback(student, work, page, assets)];
  }
  yield [OUTPUT.report, renderReport(overview, page, { style: built('report.css'), script: built('report.js') })];
  if (upload) yield [OUTPUT.upload, [upload.bytes]];
  yield [OUTPUT.grades, [renderGradesCsv(results, language)]];
}

function pageSettingOf(course: Course, results: Results, language: Language): PageSetting {
  const exercises = results.course.exercises.map(({ id }) => {
    const { title, contract, mistakes, limits } = course.exercise(id);
    return { id, title, contract: { entry: contract.entry }, mistakes, limits };
  });
  const made = results.students.flatMap((student) =>
    student.exercises.flatMap(
      ({ id, diagnosis }) => (diagnosis?.authored && course.exercise(id).mistakes[diagnosis.id]) || [],
    ),
  );
  const texts = [...new Set(made)].map((text) => inLanguage(text, language));
  const messages = Object.fromEntries(texts.map((text) => [text, markdown.render(withoutJapaneseBreaks(text))]));
  const { title } = course.settings;
  return { title: title && inLanguage(title, language), language, exercises, messages };
}
