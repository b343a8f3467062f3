import { inLanguage, type Language } from '../base/language.ts';
import type { Diagnosis } from '../diagnose/cause.ts';
import { wordingOf } from '../diagnose/diagnose.ts';
import type { StudentVerdict } from '../judge/for-student.ts';
import type { Verdict } from '../judge/verdict.ts';
import { nameIn } from '../sandbox/messages.ts';
import type { Trouble } from '../submission/trouble.ts';
import type { Block, Setting } from './blocks.ts';
import { codeAt, explainEnding, explainFailure } from './explain-case.ts';
import { feedbackMessages } from './wording/feedback.ts';

/** What a student is told about one exercise: the cause, then the smallest visible failing case. */
export function explainToStudent(verdict: StudentVerdict, setting: Setting): Block[] {
  const m = feedbackMessages[setting.language];
  const [smallest] = verdict.visible?.failures ?? [];
  const onlyHiddenFail = !smallest && verdict.hidden && verdict.status !== 'passed';
  const topics = verdict.hidden?.topics?.map((topic) => inLanguage(topic, setting.language)).join('; ');
  return [
    ...explainCauses(verdict, setting),
    ...(smallest ? explainFailure(smallest, m.smallestFailure, setting) : []),
    ...(onlyHiddenFail ? [note(m.onlyHiddenFail)] : []),
    ...(topics ? [{ kind: 'cause', text: m.hiddenTopics(topics) } as const] : []),
    ...footnotes(verdict, setting),
  ];
}

/** What staff are told: the same, with every failure that the verdict holds, hidden ones included. */
export function explainToStaff(verdict: Verdict, setting: Setting): Block[] {
  const m = feedbackMessages[setting.language];
  return [
    ...explainCauses(verdict, setting),
    ...(verdict.visible?.failures ?? []).flatMap((failure) =>
      explainFailure(failure, m.visibleCase(failure.index + 1), setting),
    ),
    ...(verdict.hidden?.failures ?? []).flatMap((failure) =>
      explainFailure(failure, m.hiddenCase(failure.index + 1), setting),
    ),
    ...footnotes(verdict, setting),
  ];
}

/** A few words for a diagnosis, for lists. A known mistake goes by the id that its author gave it. */
export function labelDiagnosis(diagnosis: Diagnosis, language: Language): string {
  return (!diagnosis.authored && wordingOf(diagnosis.id, language)?.label) || diagnosis.id;
}

export function causeOf({ path, limit, kind, detail }: Trouble, language: Language): string {
  const m = feedbackMessages[language];
  if (limit) return m.overLimit[limit.name](limit.most);
  if (kind) return m.trouble[kind];
  return path ? m.unreadable(detail) : detail;
}

export const describeTrouble = (trouble: Trouble, language: Language): string =>
  feedbackMessages[language].couldNotGrade(trouble.path ?? '', causeOf(trouble, language));

const note = (text: string): Block => ({ kind: 'note', text });

export function explainDiagnosis(
  diagnosis: Diagnosis,
  { exercise, language }: Pick<Setting, 'exercise' | 'language'>,
): Block {
  const { id, authored } = diagnosis;
  if (authored) return { kind: 'known-mistake', markdown: inLanguage(exercise.mistakes[id] ?? id, language) };
  const text = wordingOf(id, language)?.explain(diagnosis, nameIn(exercise.contract.entry)) ?? id;
  return { kind: 'cause', text: diagnosis.ofMeasure ? `${feedbackMessages[language].ofMeasure}\n${text}` : text };
}

function explainCauses(
  { status, file, trouble, diagnosis, rightFields, loadFailure }: Verdict,
  setting: Setting,
): Block[] {
  const m = feedbackMessages[setting.language];
  if (trouble) return [note(describeTrouble(trouble, setting.language))];
  if (status === 'missing') return [note(file ? m.untouched(file) : m.noFile)];
  if (rightFields && !diagnosis) return [{ kind: 'cause', text: m.rightFields(rightFields.join(', ')) }];
  const cause = diagnosis ? [explainDiagnosis(diagnosis, setting)] : [];
  if (!loadFailure) return cause;
  const ending = explainEnding(loadFailure, setting, m.threwOnLoad);
  if (!diagnosis || diagnosis.authored || diagnosis.id === 'imported-exercise-fails') return [...cause, ...ending];
  // These diagnoses say all that the fault itself would.
  const line = Number(diagnosis.line);
  return [...cause, ...(file && line ? codeAt({ file, line }, setting) : ending.slice(1))];
}

function footnotes(
  { status, file, otherFiles, loadPrints, visible, hidden, withReference }: Verdict,
  { exercise, language }: Setting,
): Block[] {
  const m = feedbackMessages[language];
  const notReached = visible ? visible.total - visible.passed - visible.failed.length : 0;
  const hasOddName =
    file !== undefined && status !== 'missing' && file.replace(/^work\//, '') !== `${exercise.file}.ts`;
  const notes = [
    notReached > 0 && m.notReached(notReached),
    hidden && status !== 'passed' && m.hiddenPassed(hidden.passed, hidden.total),
    withReference && m.withReference(withReference.exercises.join(', '), withReference.passed, withReference.total),
    (hasOddName || otherFiles) && file && m.fileUsed(file),
    otherFiles && m.otherFiles(otherFiles.join(', ')),
  ];
  const prints: Block[] = loadPrints
    ? [{ kind: 'facts', facts: [{ label: m.loadPrints, text: loadPrints.trimEnd() }] }]
    : [];
  return [...prints, ...notes.flatMap((text) => (text ? note(text) : []))];
}
