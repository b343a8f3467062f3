// An exercise as it is set, for the terminal and for the live page alike.
import type { Language } from '../base/language.ts';
import { abridgeOutcome, tidied } from '../judge/failure.ts';
import { plotOf } from '../judge/plot.ts';
import type { Plot, Verdict } from '../judge/verdict.ts';
import type { Case, Suite } from '../suite/suite.ts';
import { abridge } from '../values/abridge.ts';
import { contentOf } from '../values/answer.ts';
import { isCode, isFields } from '../values/value.ts';
import type { Block } from './blocks.ts';
import { expectedFacts, inputFacts } from './explain-case.ts';
import { feedbackMessages } from './wording/feedback.ts';
import { studentMessages } from './wording/student.ts';

/** What the spec allows and forbids, so that no rule is a surprise. */
export function termsOf({ exercise, visible: [example] }: Suite, language: Language): string[] {
  const {
    contract: { entry },
    forbid,
    provided,
    packages,
  } = exercise;
  const m = studentMessages[language];
  const budgets = Object.values(isFields(example?.input) ? example.input : {}).flatMap(
    (arg) => (isCode(arg) && arg.budget) || [],
  );
  const lists: [string[], (names: string) => string][] = [
    [entry.as === 'module' && !entry.isFunction ? entry.exports : [], m.mustExport],
    [[...provided, ...packages], m.mayUse],
    [forbid, m.mayNotCall],
    [entry.as === 'module' ? entry.unchanged : [], m.mayNotChange],
  ];
  return [
    ...lists.flatMap(([names, word]) => (names.length > 0 ? word(names.join(', ')) : [])),
    ...budgets.map(({ name, calls }) => m.mayCall(name, calls)),
  ];
}

export function explainExample({ visible }: Suite, language: Language): Block {
  const example = visible[0] as Case;
  const words = feedbackMessages[language];
  const facts = [
    ...inputFacts(abridge(example.input), words),
    ...expectedFacts(abridgeOutcome(tidied(example)), words),
  ];
  return { kind: 'facts', heading: studentMessages[language].example, facts };
}

export const explainTask = (suite: Suite, language: Language): Block[] => [
  ...termsOf(suite, language).map((text): Block => ({ kind: 'note', text })),
  explainExample(suite, language),
];

export function lessonPlotOf({ exercise, visible }: Suite): Plot | undefined {
  const { input, expected } = visible[0] as Case;
  return plotOf(exercise.contract.plot, input, expected.kind === 'returned' ? { right: contentOf(expected) } : {});
}

/** A check's result in a few words. */
export function summaryOf({ status, visible }: Verdict, language: Language): string {
  const m = feedbackMessages[language];
  if (status === 'missing') return studentMessages[language].notStarted;
  return visible && (status === 'passed' || status === 'failed')
    ? m.casesPassed(visible.passed, visible.total)
    : m.status[status];
}
