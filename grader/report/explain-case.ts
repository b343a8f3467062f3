import { inLanguage } from '../base/language.ts';
import type { Failure } from '../judge/verdict.ts';
import { describeRule, describeStop, nameIn, SCRIPT } from '../sandbox/messages.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { contentOf, type Returned } from '../values/answer.ts';
import type { Difference } from '../values/compare.ts';
import { formatNumber, formatValue, USUAL_DIGITS } from '../values/format.ts';
import { formatPath } from '../values/paths.ts';
import { isFields, type Value } from '../values/value.ts';
import type { Block, Fact, Setting } from './blocks.ts';
import type { Point } from './explain-code.ts';
import { adviceOn } from './wording/engine-errors.ts';
import { type FeedbackMessages, feedbackMessages } from './wording/feedback.ts';

const MAX_TEXT_LINES = 24;
/** A longer record gets a line for each field. */
const MAX_RECORD_LENGTH = 56;

/** Why code gave no answer, and where. Guesses at the cause are left out when it `isKnown`. */
export function endingOf(
  outcome: Outcome,
  { exercise, language }: Setting,
  wordThrow: (message: string) => string,
  isKnown = false,
): Point | undefined {
  if (outcome.kind === 'returned' || outcome.kind === 'printed') return undefined;
  const { at } = outcome;
  if (outcome.kind === 'broke') return { at, text: describeRule(outcome, language) };
  const context = { ...exercise.limits, entry: exercise.contract.entry };
  const advice = adviceOn(outcome.kind === 'threw' ? outcome.message : (outcome.detail ?? ''), language, isKnown);
  // The engine's own English is of no use beside a translation, but the name of the error is.
  const isTranslated = advice !== undefined && language !== 'en';
  const text =
    outcome.kind === 'threw'
      ? wordThrow(isTranslated ? outcome.message.replace(/:.*/s, '') : outcome.message)
      : describeStop(isTranslated ? { ...outcome, detail: '' } : outcome, context, language).trimEnd();
  return { at, text: advice ? `${text}\n${advice}` : text };
}

function firstLines(text: string, m: FeedbackMessages): string {
  const lines = text.trimEnd().split('\n');
  const shown = lines.length > MAX_TEXT_LINES + 1 ? [...lines.slice(0, MAX_TEXT_LINES), '…'] : lines;
  return shown.join('\n') || m.nothing;
}

export function inputFacts(input: Value, m: FeedbackMessages): Fact[] {
  if (!isFields(input)) return [{ label: m.input, text: firstLines(String(input), m) }];
  return Object.entries(input).map(([name, value]) => ({
    label: name === SCRIPT ? m.script : name,
    text: formatValue(value, 17),
  }));
}

function answerText(outcome: Outcome, m: FeedbackMessages, digits?: number): string {
  if (outcome.kind === 'printed') return firstLines(outcome.text, m);
  if (outcome.kind === 'returned') return valueText(contentOf(outcome), digits);
  return outcome.kind === 'threw' && outcome.mustSay ? m.shouldThrowSaying(outcome.mustSay) : m.shouldThrow;
}

function valueText(value: Value, digits?: number): string {
  const text = formatValue(value, digits);
  if (!isFields(value) || text.length <= MAX_RECORD_LENGTH) return text;
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${formatValue(item, digits)}`);
  return `{ ${fields.join(',\n  ')} }`;
}

const isMeasured = (outcome: Outcome): outcome is Returned =>
  outcome.kind === 'returned' && outcome.measuredFrom !== undefined;

/** An answer, and below it its measure if it has one. */
export function answerFacts(
  label: string,
  tone: Fact['tone'],
  outcome: Outcome,
  m: FeedbackMessages,
  digits?: number,
): Fact[] {
  const measure = isMeasured(outcome) ? [{ label: m.measured, text: valueText(outcome.value, digits), tone }] : [];
  return [{ label, text: answerText(outcome, m, digits), tone }, ...measure];
}

export const expectedFacts = (expected: Outcome, m: FeedbackMessages, digits?: number): Fact[] =>
  answerFacts(isMeasured(expected) ? m.oneRightAnswer : m.expected, 'right', expected, m, digits);

/** One failed case: its input, both answers, where they differ, and the picture. */
export function explainFailure(failure: Failure, heading: string, setting: Setting): Block[] {
  const m = feedbackMessages[setting.language];
  const { name, input, expected, got, difference, prints, plot } = failure;
  // Every digit, when the usual ones would hide the gap.
  const digits =
    difference.kind === 'number' && formatNumber(difference.got) === formatNumber(difference.expected)
      ? 17
      : USUAL_DIGITS;
  const gaveAnswer = got.kind === 'returned' || got.kind === 'printed';
  const called = nameIn(setting.exercise.contract.entry);
  const whole = isMeasured(expected) ? m.theMeasure : called ? `${called}(…)` : m.theAnswer;
  const where = describeDifference(difference, whole, digits, m);
  const allowed = 'allowed' in difference ? difference.allowed : undefined;

  const facts: Fact[] = [...inputFacts(input, m), ...expectedFacts(expected, m, digits)];
  if (gaveAnswer) facts.push(...answerFacts(m.yours, 'wrong', got, m, digits));
  if (got.kind === 'returned' && got.unmeasurable !== undefined)
    facts.push({ label: m.measured, text: m.unmeasurable(got.unmeasurable), tone: 'wrong' });
  if (where) facts.push({ label: m.differs, text: where });
  if (allowed !== undefined) facts.push({ label: m.allowed, text: `±${formatNumber(allowed, 3)}` });
  if (prints) facts.push({ label: m.prints, text: prints.trimEnd() });
  return [
    { kind: 'facts', heading: name ? `${heading}: ${inLanguage(name, setting.language)}` : heading, facts },
    ...(plot ? [{ kind: 'plot', plot } as const] : []),
  ];
}

/** Empty when the two answers, side by side, already say it. */
function describeDifference(difference: Difference, whole: string, digits: number, m: FeedbackMessages): string {
  if (difference.kind === 'ending') return '';
  if (difference.kind === 'token') {
    const { line, expected, got } = difference;
    if (got === undefined) return m.missingToken(`"${expected}"`);
    return expected === undefined ? m.extraToken(line, `"${got}"`) : m.tokenAt(line, `"${expected}"`, `"${got}"`);
  }
  const place = whole + formatPath(difference.path);
  if ('item' in difference)
    return (difference.kind === 'missing-item' ? m.missingItem : m.extraItem)(
      place,
      formatValue(difference.item, digits),
    );
  if (!('expected' in difference)) return difference.kind === 'missing-key' ? m.missingKey(place) : m.extraKey(place);
  if (difference.kind === 'length') return m.lengthAt(place, difference.expected, difference.got);
  return difference.path.length === 0
    ? ''
    : m.at(place, formatValue(difference.expected, digits), formatValue(difference.got, digits));
}
