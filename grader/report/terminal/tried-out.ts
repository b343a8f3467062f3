// What `try` shows.
import { abridgeOutcome, tidied } from '../../judge/failure.ts';
import type { TriedOut } from '../../student/try-out.ts';
import type { Suite } from '../../suite/suite.ts';
import { abridge } from '../../values/abridge.ts';
import { meets } from '../../values/compare.ts';
import { formatValue } from '../../values/format.ts';
import { isCode, isFields } from '../../values/value.ts';
import type { Block, Fact } from '../blocks.ts';
import { answerFacts, endingOf, expectedFacts, inputFacts } from '../explain-case.ts';
import { explainPoints, explainTrace } from '../explain-code.ts';
import { feedbackMessages } from '../wording/feedback.ts';
import { studentMessages } from '../wording/student.ts';
import { renderBlocks } from './blocks.ts';
import { indent, paragraphs } from './layout.ts';
import { narrower, type Screen } from './screen.ts';
import { type NextStep, renderNextSteps } from './verdict.ts';

export function renderTriedOut(
  { input, known, outcome, prints, trace, sources }: TriedOut,
  suite: Suite,
  screen: Screen,
): string[] {
  const { language } = screen;
  const [m, words] = [studentMessages[language], feedbackMessages[language]];
  const setting = { exercise: suite.exercise, sources, language };
  const ending = endingOf(outcome, setting, words.threw);
  const tone = known && (meets(known.asked, outcome) ? 'right' : 'wrong');
  const facts: Fact[] = [
    ...inputFacts(abridge(input), words),
    ...(known ? expectedFacts(abridgeOutcome(tidied(known.asked)), words) : []),
    ...(ending ? [] : answerFacts(words.yours, tone, abridgeOutcome(outcome), words)),
    ...(prints ? [{ label: words.prints, text: prints.trimEnd() }] : []),
  ];
  const blocks: Block[] = [
    { kind: 'facts', heading: known ? words.visibleCase(known.number) : m.ownInput, facts },
    ...explainPoints([ending ?? {}], setting),
    ...(trace ? explainTrace(trace, setting) : []),
  ];
  return paragraphs(
    indent(renderBlocks(blocks, narrower(screen))),
    known ? renderNextSteps(m.tryOthers, otherInputs(suite, known.number), screen) : [],
  );
}

/** npm takes a leading dash for an option, and some shell changes each of the others inside double quotes. */
const LOST_IN_PASTING = /^-|["$`!%]|\\(?!n)/;

function otherInputs({ exercise, visible }: Suite, number: number): NextStep[] {
  const example = visible[0]?.input ?? '';
  const [name, value] = (isFields(example) && Object.entries(example).find(([, arg]) => !isCode(arg))) || [];
  const typed =
    typeof example === 'string'
      ? example.trim().replaceAll('\n', '\\n')
      : name && `${name}: ${formatValue(value ?? null).replaceAll('"', "'")}`;
  const own: NextStep[] =
    typed && typed.length < 50 && !LOST_IN_PASTING.test(typed) ? [[`try ${exercise.id} "${typed}"`]] : [];
  return [[`try ${exercise.id} case${(number % visible.length) + 1}`], ...own];
}
