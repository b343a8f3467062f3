// Words one run's results as every file that is made from them.
import { inLanguage, type Language } from '../base/language.ts';
import { findCopies } from '../copies/find.ts';
import type { Course } from '../course/course.ts';
import { unpackEvidence } from '../gradebook/packing.ts';
import type { Writer } from '../gradebook/publish.ts';
import type { Results, StudentResult } from '../gradebook/results.ts';
import { builtFile } from '../installation.ts';
import { forStudent, type StudentVerdict } from '../judge/for-student.ts';
import type { PageSetting } from './html/blocks.ts';
import { renderCopies } from './html/copies.ts';
import { renderFeedback } from './html/feedback.ts';
import { renderReport } from './html/report.ts';
import { renderTermOverview } from './html/term.ts';
import { type GradedWork, gradedWorkOf } from './html/work.ts';
import { markdownToHtml } from './markdown.ts';
import { renderOneLineFeedback, renderPlainFeedback } from './plain-feedback.ts';
import { renderGradesSheet, renderTermSheet } from './sheets.ts';

export function writerOf(course: Course, results: Results, language: Language): Writer {
  const page = pageSettingOf(course, results, language);
  const pageStyle = builtFile('page.css');
  const staffAssets = { style: builtFile('report.css'), script: builtFile('report.js') };
  const courseTitle = course.settings.title && inLanguage(course.settings.title, language);

  function visibleWorkOf(student: StudentResult): GradedWork<StudentVerdict>[] {
    const work = gradedWorkOf(student, unpackEvidence(student, results.runs.length - 1));
    return work.map((each) => ({ ...each, verdict: forStudent(each.verdict) }));
  }
  return {
    report: (run) => renderReport(results, run, page, staffAssets),
    copies() {
      const copies = findCopies(course, results);
      return { count: copies.leads.length, page: () => renderCopies(copies, page, { style: builtFile('copies.css') }) };
    },
    gradesSheet: () => renderGradesSheet(results, language),
    page: (student) => [...renderFeedback(student, visibleWorkOf(student), page, { style: pageStyle })].join(''),
    plainFeedback: (student) => renderPlainFeedback(student, visibleWorkOf(student), page),
    oneLineFeedback: (student) => renderOneLineFeedback(student, page),
    termSheet: renderTermSheet,
    termOverview: (term) => renderTermOverview(term, { title: courseTitle, language }, staffAssets),
  };
}

function pageSettingOf(course: Course, results: Results, language: Language): PageSetting {
  const exercises = results.course.exercises.map(({ id }) => {
    const { title, file, contract, mistakes, limits } = course.exercise(id);
    return { id, title, file, contract: { entry: contract.entry }, mistakes, limits };
  });
  const made = results.students.flatMap((student) =>
    student.exercises.flatMap(
      ({ id, diagnosis }) => (diagnosis?.authored && course.exercise(id).mistakes[diagnosis.id]) || [],
    ),
  );
  const texts = [...new Set(made)].map((text) => inLanguage(text, language));
  const messages = Object.fromEntries(texts.map((text) => [text, markdownToHtml(text, course.dir)]));
  const assignment = course.assignments.find(({ id }) => id === results.assignment);
  const titles = [course.settings.title, assignment?.title ?? assignment?.id];
  const title = titles.flatMap((each) => (each ? inLanguage(each, language) : [])).join(' · ') || undefined;
  return { title, language, exercises, messages };
}
