// What `grade` and `regrade` say when they have finished: all that a person must be told, and last, what to do next.
import { dirname, join, sep } from 'node:path';
import { concernsOf } from '../../gradebook/concerns.ts';
import { OUTPUT } from '../../gradebook/output-names.ts';
import type { Published } from '../../gradebook/publish.ts';
import { maxText } from '../class-words.ts';
import { copiesMessages } from '../wording/copies.ts';
import { gradeMessages } from '../wording/grade.ts';
import { renderChanges, renderConcerns, renderMistakes, renderTwins } from './class.ts';
import { definitions, hang, indent, paragraphs, printableLine, wrap } from './layout.ts';
import { type Screen, sentence, sentences } from './screen.ts';
import { renderNextSteps } from './verdict.ts';

export function renderRunSummary(published: Published, screen: Screen): string[] {
  const { course, results, changes, term, dependents, doubt } = published;
  const regrades = dependents.map((id): [string] => [`regrade ${id}`]);
  return paragraphs(
    renderMistakes(course, results, screen),
    changes ? renderChanges(changes, screen) : [],
    renderConcerns(concernsOf(results), screen),
    term ? renderTwins(term, screen) : [],
    term?.unidentified ? sentence(gradeMessages[screen.language].unidentified(term.unidentified), screen) : [],
    renderNotes(published, screen),
    regrades.length > 0 ? renderNextSteps(gradeMessages[screen.language].dependents, regrades, screen) : [],
    renderFiles(published, screen),
    renderUnfinished(published, screen),
    doubt ? sentence(doubt.text[screen.language], screen) : renderDirections(published, screen),
  );
}

function renderNotes(published: Published, screen: Screen): string[] {
  const { folder, replacedTrial, isDiverted, removedUpload, keptEdits } = published;
  const { shown } = screen;
  const m = gradeMessages[screen.language];
  const notes = [
    replacedTrial !== undefined && m.trialReplaced(shown(replacedTrial)),
    isDiverted && m.trialDiverted(shown(folder.dir)),
    removedUpload && m.uploadRemoved,
    keptEdits.length > 0 && m.keptEdits(keptEdits.map(shown).join(', ')),
    !folder.isIgnoredByGit && m.notIgnored(shown(folder.path('.gitignore'))),
  ];
  return sentences(notes, screen);
}

function renderFiles(
  { folder, results, upload, term, similarWork }: Published,
  { colours, language, width, shown }: Screen,
): string[] {
  const m = gradeMessages[language];
  const files: [name: string, purpose: string][] = [
    [OUTPUT.report, m.forReport],
    [OUTPUT.grades, m.forGrades],
    [OUTPUT.feedback + sep, m.forFeedback],
  ];
  if (similarWork > 0) files.push([OUTPUT.copies, copiesMessages[language].summary(similarWork)]);
  const max = maxText(results.students[0]?.max ?? 0);
  if (upload) files.push([upload.name, m.forUpload(upload.heading, upload.filled, upload.untouched, max)]);
  if (results.files.includes(OUTPUT.feedbackZip)) files.push([OUTPUT.feedbackZip, m.forFeedbackZip]);

  function list(dir: string, listed: typeof files): string[] {
    const rows = listed.map(([name, purpose]): [string, string] => [colours.cyan(name), printableLine(purpose)]);
    return [
      ...wrap(colours.bold(printableLine(m.written(shown(dir)))), width),
      ...indent(definitions(rows, width - 2)),
    ];
  }
  const ofTerm: typeof files = [
    [OUTPUT.overview, m.forOverview],
    [OUTPUT.term, m.forTerm],
  ];
  if (!term) return list(folder.dir, files);
  if (!results.assignment) return list(folder.dir, [...files, ...ofTerm]);
  return [...list(folder.dir, files), ...list(dirname(folder.dir), ofTerm)];
}

function renderUnfinished({ folder, results }: Published, screen: Screen): string[] {
  const student = results.students.find(({ state }) => state === 'unfinished');
  const item = student?.manual?.find(({ score }) => score === null);
  if (!student || !item) return [];
  const file = screen.shown(folder.path(OUTPUT.adjustments));
  const lead = gradeMessages[screen.language].giveYourPoints(file, [student.id, item.id, item.max].join());
  return renderNextSteps(lead, [[`regrade ${results.assignment}`]], screen);
}

/** Where in the LMS each file goes, once there is anything to upload. */
function renderDirections({ folder, results, upload, lms, isSheetUnused }: Published, screen: Screen): string[] {
  if (!lms || upload?.filled === 0) return [];
  const { colours, language, width, shown } = screen;
  const m = gradeMessages[language];
  const { grades, feedback } = lms.directions[language];
  const step = (name: string, text: string): string[] => [
    `  ${colours.cyan(printableLine(shown(join(folder.dir, name))))}`,
    ...hang('    ', text, width),
  ];
  return [
    colours.bold(m.toUpload(lms.name)),
    ...(upload ? step(upload.name, grades) : hang('  ', isSheetUnused ? m.sheetUnused : m.needsSheet(lms.name), width)),
    ...(feedback && results.files.includes(OUTPUT.feedbackZip) ? step(OUTPUT.feedbackZip, feedback) : []),
  ];
}
