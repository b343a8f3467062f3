// What `grade` says when it has finished.
import { sep } from 'node:path';
import type { Changes } from '../../gradebook/changes.ts';
import { OUTPUT } from '../../gradebook/results.ts';
import { maxText } from '../../report/class-words.ts';
import type { Overview } from '../../report/html/report.ts';
import { renderChanges, renderConcerns, renderStatistics, renderTable } from '../../report/terminal/class.ts';
import { definitions, indent, paragraphs, printableLine, wrap } from '../../report/terminal/layout.ts';
import { gradeMessages } from '../../report/wording/grade.ts';
import type { Invocation } from '../invocation.ts';
import { OutputFolder } from './output-folder.ts';
import type { Plan } from './plan.ts';

export interface Outcome extends Plan, Overview {
  changes?: Changes;
}

export function scoresView({ screen }: Invocation, { results, statistics }: Outcome): string[] {
  return paragraphs(renderTable(results, screen), renderStatistics(results, statistics, screen));
}

/** All that a person must be told, even when the scores are printed as JSON. */
export function noticesView(invocation: Invocation, outcome: Outcome): string[] {
  const { screen } = invocation;
  const m = gradeMessages[screen.language];
  const { out, found, earlier, concerns, upload, changes } = outcome;
  const notes = [
    found && !earlier && m.trialReplaced(invocation.screen.shown(found.runs.at(-1)?.path ?? '')),
    out.dir !== OutputFolder.chosenIn(invocation).dir && m.trialDiverted(invocation.screen.shown(out.dir)),
    earlier?.files.includes(OUTPUT.upload) && !upload && m.uploadRemoved,
    !out.isIgnoredByGit && m.notIgnored(invocation.screen.shown(out.path('.gitignore'))),
  ];
  return paragraphs(
    changes ? renderChanges(changes, screen) : [],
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
  const max = maxText(results.students[0]?.max ?? 0);
  if (upload) files.push([OUTPUT.upload, m.forUpload(upload.heading, upload.filled, upload.untouched, max)]);
  const rows = files.map(([name, purpose]): [string, string] => [colours.cyan(name), printableLine(purpose)]);
  const heading = colours.bold(printableLine(m.written(invocation.screen.shown(out.dir))));
  return [...wrap(heading, width), ...indent(definitions(rows, width - 2))];
}
