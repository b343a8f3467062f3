import { inLanguage, type Language } from '../base/language.ts';
import type { Diagnosis } from '../diagnose/cause.ts';
import { blamedImport } from '../diagnose/causes/imported-exercise-fails.ts';
import { wordingOf } from '../diagnose/diagnose.ts';
import type { Remark } from '../diagnose/remark.ts';
import type { StudentVerdict } from '../judge/for-student.ts';
import type { Failure, Verdict } from '../judge/verdict.ts';
import { nameIn } from '../sandbox/messages.ts';
import type { Trouble } from '../submission/trouble.ts';
import type { Block, Setting } from './blocks.ts';
import { endingOf, explainFailure } from './explain-case.ts';
import { explainPoints, explainTrace, type Point } from './explain-code.ts';
import { explainScore } from './explain-score.ts';
import { feedbackMessages } from './wording/feedback.ts';
import { isSlip, wordRemark } from './wording/remarks.ts';

/** What a student is told about one exercise: the cause and its line, then the easiest visible failing case. */
export function explainToStudent(verdict: StudentVerdict, setting: Setting): Block[] {
  const m = feedbackMessages[setting.language];
  const [easiest] = verdict.visible?.failures ?? [];
  const onlyHiddenFail = !easiest && verdict.hidden && verdict.status !== 'passed';
  const topics = verdict.hidden?.topics?.map((topic) => inLanguage(topic, setting.language)).join('; ');
  return [
    ...explainCauses(verdict, setting),
    ...(easiest ? explainFailure(easiest, m.easiestFailure, setting) : []),
    ...(verdict.trace ? explainTrace(verdict.trace, setting) : []),
    ...(onlyHiddenFail ? [{ kind: 'cause', text: m.onlyHiddenFail } as const] : []),
    ...(topics ? [{ kind: 'cause', text: m.hiddenTopics(topics) } as const] : []),
    ...footnotes(verdict, setting),
  ];
}

/** What staff are told: the same, with every failure that the verdict holds, hidden ones included. */
export function explainToStaff(verdict: Verdict, setting: Setting): Block[] {
  const m = feedbackMessages[setting.language];
  const [easiest, ...others] = verdict.visible?.failures ?? [];
  const withEnding = (failure: Failure, heading: string): Block[] => [
    ...explainPoints([endingOf(failure.got, setting, m.threw) ?? {}], setting),
    ...explainFailure(failure, heading, setting),
  ];
  return [
    ...explainCauses(verdict, setting),
    ...(easiest ? explainFailure(easiest, m.visibleCase(easiest.index + 1), setting) : []),
    ...(verdict.trace ? explainTrace(verdict.trace, setting) : []),
    ...others.flatMap((failure) => withEnding(failure, m.visibleCase(failure.index + 1))),
    ...(verdict.hidden?.failures ?? []).flatMap((failure) => withEnding(failure, m.hiddenCase(failure.index + 1))),
    ...footnotes(verdict, setting),
  ];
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

/** Guesses at where it comes from are left out when that `isKnown`. */
function explainDiagnosis(
  diagnosis: Diagnosis,
  { exercise, language }: Pick<Setting, 'exercise' | 'language'>,
  isKnown = false,
): Block {
  const { id, authored } = diagnosis;
  if (authored) return { kind: 'known-mistake', markdown: inLanguage(exercise.mistakes[id] ?? id, language) };
  const wording = wordingOf(id, language);
  const text =
    (wording?.explain(diagnosis, nameIn(exercise.contract.entry)) ?? id) + ((!isKnown && wording?.guess) || '');
  return { kind: 'cause', text: diagnosis.ofMeasure ? `${feedbackMessages[language].ofMeasure}\n${text}` : text };
}

/** The cause alone, for where no code can be shown. */
export function explainBriefly(
  { diagnosis, remarks: [remark] = [] }: Pick<Verdict, 'diagnosis' | 'remarks'>,
  setting: Pick<Setting, 'exercise' | 'language'>,
): Block[] {
  if (diagnosis || !remark) return diagnosis ? [explainDiagnosis(diagnosis, setting)] : [];
  const place = remark.at ? `${remark.at.file}:${remark.at.line}: ` : '';
  return [{ kind: 'cause', text: place + wordRemark(remark, setting.language) }];
}

function explainCauses(verdict: Verdict, setting: Setting): Block[] {
  const { status, file, trouble, diagnosis, rightFields, at, remarks = [] } = verdict;
  const m = feedbackMessages[setting.language];
  if (trouble) return [note(describeTrouble(trouble, setting.language))];
  if (status === 'ungraded') return [note(m.notGradedYet)];
  if (status === 'missing') return [note(file ? m.untouched(file) : m.noFile(`${setting.exercise.file}.ts`))];

  const isKnown = remarks.some((remark) => remark.at);
  // An author's own words name the slip better than "check the numbers on this line".
  const isSaidBetter = (remark: Remark): boolean => !!diagnosis?.authored && isSlip(remark) && !remark.isOneOfSeveral;
  const points = [
    { text: rightFields && !diagnosis && !isKnown ? m.rightFields(rightFields.join(', ')) : undefined },
    explainEnding(verdict, setting, isKnown),
    ...remarks.map((remark) => ({
      at: remark.at,
      text: isSaidBetter(remark) ? undefined : wordRemark(remark, setting.language),
    })),
    { at },
  ];
  return [...(diagnosis ? [explainDiagnosis(diagnosis, setting, isKnown)] : []), ...explainPoints(points, setting)];
}

/** How loading the file ended, or else the failing case. */
function explainEnding(
  { file, diagnosis, loadFailure, visible, at }: Verdict,
  setting: Setting,
  isKnown: boolean,
): Point {
  const m = feedbackMessages[setting.language];
  const outcome = loadFailure ?? visible?.failures[0]?.got;
  const ending = (outcome && endingOf(outcome, setting, loadFailure ? m.threwOnLoad : m.threw, isKnown)) ?? {};
  if (!loadFailure) return ending;
  const isSyntax = loadFailure.kind === 'stopped' && loadFailure.reason === 'syntax';
  // Where the compiler gave up, and why, is beside the point once the slip is known.
  if (isKnown && (isSyntax || !ending.at)) return {};
  if (!diagnosis || diagnosis.authored || blamedImport(diagnosis)) return isSyntax && at ? { ...ending, at } : ending;
  // These diagnoses say all that the fault itself would.
  const line = Number(diagnosis.line);
  return { at: file && line ? { file, line } : ending.at };
}

function footnotes(verdict: Verdict, setting: Setting): Block[] {
  const { status, file, otherFiles, loadPrints, prints, visible, withReference } = verdict;
  const { exercise, language, isPractice } = setting;
  const m = feedbackMessages[language];
  const notReached = visible ? visible.total - visible.passed - visible.failed.length : 0;
  const hasOddName =
    file !== undefined && status !== 'missing' && file.replace(/^work\//, '') !== `${exercise.file}.ts`;
  const notes = [
    notReached > 0 && m.notReached(notReached),
    ...(isPractice ? [] : explainScore(verdict, setting)),
    withReference && m.withReference(withReference.exercises.join(', '), withReference.passed, withReference.total),
    (hasOddName || otherFiles) && file && m.fileUsed(file),
    otherFiles && m.otherFiles(otherFiles.join(', ')),
  ];
  const printed = (label: string, text: string | undefined): Block[] =>
    text ? [{ kind: 'facts', facts: [{ label, text: text.trimEnd() }] }] : [];
  return [
    ...printed(m.loadPrints, loadPrints),
    ...printed(m.firstPrints, prints),
    ...notes.flatMap((text) => (text ? note(text) : [])),
  ];
}
