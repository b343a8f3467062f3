import { inLanguage } from '../base/language.ts';
import type { Failure } from '../judge/verdict.ts';
import { describeStop, nameIn } from '../sandbox/messages.ts';
import type { Outcome, Place } from '../sandbox/outcome.ts';
import { cutShort } from '../values/abridge.ts';
import type { Difference } from '../values/compare.ts';
import { formatNumber, formatValue, USUAL_DIGITS } from '../values/format.ts';
import { formatPath } from '../values/paths.ts';
import { isFields, type Value } from '../values/value.ts';
import type { Block, Fact, Setting } from './blocks.ts';
import { adviceOn } from './wording/engine-errors.ts';
import { type FeedbackMessages, feedbackMessages } from './wording/feedback.ts';

const MAX_TEXT_LINES = 24;
/** A longer record gets a line for each field. */
const MAX_RECORD_LENGTH = 56;

/** The student's own line, with the one before it. */
export function codeAt(place: Place | undefined, { sources }: Setting): Block[] {
  const source = place && Object.hasOwn(sources, place.file) ? sources[place.file] : undefined;
  if (!place || source === undefined) return [];
  const lines = source
    .split('\n')
    .map((text, index) => ({ number: index + 1, text: cutShort(text, 200), isMarked: index + 1 === place.line }))
    .slice(Math.max(0, place.line - 2), place.line);
  return lines.length > 0 ? [{ kind: 'code', file: place.file, lines }] : [];
}

/** Why code gave no answer, and where. Empty when it gave one. */
export function explainEnding(outcome: Outcome, setting: Setting, wordThrow: (message: string) => string): Block[] {
  if (outcome.kind === 'returned' || outcome.kind === 'printed') return [];
  const { exercise, language } = setting;
  const context = { ...exercise.limits, entry: exercise.contract.entry };
  const text = outcome.kind === 'threw' ? wordThrow(outcome.message) : describeStop(outcome, context, language);
  const advice = outcome.kind === 'threw' ? adviceOn(outcome.message, language) : undefined;
  return [{ kind: 'cause', text: advice ? `${text}\n${advice}` : text }, ...codeAt(outcome.at, setting)];
}

function firstLines(text: string, m: FeedbackMessages): string {
  const lines = text.trimEnd().split('\n');
  const shown = lines.length > MAX_TEXT_LINES + 1 ? [...lines.slice(0, MAX_TEXT_LINES), '…'] : lines;
  return shown.join('\n') || m.nothing;
}

export function inputFacts(input: Value, m: FeedbackMessages): Fact[] {
  if (!isFields(input)) return [{ label: m.input, text: firstLines(String(input), m) }];
  return Object.entries(input).map(([label, value]) => ({ label, text: formatValue(value, 17) }));
}

export function answerText(outcome: Outcome, m: FeedbackMessages, digits?: number): string {
  if (outcome.kind !== 'returned') return outcome.kind === 'printed' ? firstLines(outcome.text, m) : m.shouldThrow;
  const { value } = outcome;
  const text = formatValue(value, digits);
  if (!isFields(value) || text.length <= MAX_RECORD_LENGTH) return text;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${formatValue(item, digits)}`)
    .join(',\n  ')} }`;
}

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
  const where = describeDifference(difference, nameIn(setting.exercise.contract.entry), digits, m);
  const allowed = 'allowed' in difference ? difference.allowed : undefined;

  const facts: Fact[] = [
    ...inputFacts(input, m),
    { label: m.expected, text: answerText(expected, m, digits), tone: 'right' },
  ];
  if (gaveAnswer) facts.push({ label: m.yours, text: answerText(got, m, digits), tone: 'wrong' });
  if (where) facts.push({ label: m.differs, text: where });
  if (allowed !== undefined) facts.push({ label: m.allowed, text: `±${formatNumber(allowed, 3)}` });
  if (prints) facts.push({ label: m.prints, text: prints.trimEnd() });
  return [
    ...explainEnding(got, setting, m.threw),
    { kind: 'facts', heading: name ? `${heading}: ${inLanguage(name, setting.language)}` : heading, facts },
    ...(plot ? [{ kind: 'plot', plot } as const] : []),
  ];
}

/** Empty when the two answers, side by side, already say it. */
function describeDifference(difference: Difference, functionName: string, digits: number, m: FeedbackMessages): string {
  if (difference.kind === 'ending') return '';
  if (difference.kind === 'token') {
    const { line, expected, got } = difference;
    if (got === undefined) return m.missingToken(`"${expected}"`);
    return expected === undefined ? m.extraToken(line, `"${got}"`) : m.tokenAt(line, `"${expected}"`, `"${got}"`);
  }
  const place = `${functionName}(…)${formatPath(difference.path)}`;
  if (!('expected' in difference)) return difference.kind === 'missing-key' ? m.missingKey(place) : m.extraKey(place);
  if (difference.kind === 'length') return m.lengthAt(place, difference.expected, difference.got);
  return difference.path.length === 0
    ? ''
    : m.at(place, formatValue(difference.expected, digits), formatValue(difference.got, digits));
}
