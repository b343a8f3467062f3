// What `grade` says when it has finished.
import { sep } from 'node:path';
import { changesBetween } from '../../classroom/changes.ts';
import type { Upload } from '../../classroom/enrol.ts';
import { OUTPUT, type Student } from '../../classroom/results.ts';
import { nameOf, scoreText } from '../../report/class-words.ts';
import type { Overview } from '../../report/html/report.ts';
import {
  renderChanges,
  renderConcerns,
  renderList,
  renderStatistics,
  renderTable,
} from '../../report/terminal/class.ts';
import { definitions, indent, paragraphs, printableLine, wrap } from '../../report/terminal/layout.ts';
import { gradeMessages } from '../../text/messages/grade.ts';
import type { Invocation } from '../invocation.ts';
import { OutputFolder } from './output-folder.ts';
import type { Plan } from './plan.ts';

export interface Outcome extends Omit<Plan, 'upload'>, Overview {
  upload?: Upload;
  /** Students whose earlier grades stand in for work that this run could not grade. */
  coveredFaults: Student[];
}

export function scoresView({ screen }: Invocation, { results, statistics }: Outcome): string[] {
  return paragraphs(renderTable(results, screen), renderStatistics(results, statistics, screen));
}

/** All that a person must be told, even when the scores are printed as JSON. */
export function noticesView(invocation: Invocation, outcome: Outcome): string[] {
  const { screen } = invocation;
  const m = gradeMessages[screen.language];
  const { out, found, earlier, results, concerns, upload, coveredFaults } = outcome;
  const faults = coveredFaults.map((student) => {
    const { id, trouble } = student.exercises.find(({ score }) => score === null) ?? {};
    return `${nameOf(student)}: ${trouble?.path ?? id}: ${trouble?.detail}`;
  });
  const notes = [
    found && !earlier && m.trialReplaced(invocation.shown(found.runs.at(-1)?.path ?? '')),
    out.dir !== OutputFolder.chosenIn(invocation).dir && m.trialDiverted(invocation.shown(out.dir)),
    earlier?.files.includes(OUTPUT.upload) && !upload && m.uploadRemoved,
    !out.isIgnoredByGit && m.notIgnored(invocation.shown(out.path('.gitignore'))),
  ];
  return paragraphs(
    earlier ? renderChanges(changesBetween(earlier, results), screen) : [],
    renderList(m.faultKept, faults, screen),
    renderConcerns(concerns, screen),
    notes.flatMap((note) => (note ? wrap(printableLine(note), screen.width) : [])),
    filesView(invocation, outcome),
  );
}

function filesView(invocation: Invocation, { out, upload, results }: Outcome): string[] {
  const { colours, language, width } = invocation.screen;
  const m = gradeMessages[language];
  const files: [string, string][] = [
    [OUTPUT.report, m.forReport],
    [OUTPUT.grades, m.forGrades],
    [OUTPUT.feedback + sep, m.forFeedback],
  ];
  const max = scoreText(results.students[0]?.max);
  if (upload) files.push([OUTPUT.upload, m.forUpload(upload.heading, upload.filled, upload.untouched, max)]);
  const rows = files.map(([name, purpose]): [string, string] => [colours.cyan(name), printableLine(purpose)]);
  const heading = colours.bold(printableLine(m.written(invocation.shown(out.dir))));
  return [...wrap(heading, width), ...indent(definitions(rows, width - 2))];
}
