// The key's own solvers on one seed: sound methods must pass, and mistakes must be caught and named.
import { isDeepStrictEqual } from 'node:util';
import type { ExerciseKey } from '../../course/key.ts';
import { gatherClues } from '../../diagnose/clues.ts';
import { diagnose } from '../../diagnose/diagnose.ts';
import { answersOf } from '../../suite/build.ts';
import { type Fingerprint, isDiagnosable, type Suite } from '../../suite/suite.ts';
import { abridge, cutShort } from '../../values/abridge.ts';
import { type Answer, contentOf } from '../../values/answer.ts';
import { meets } from '../../values/compare.ts';
import { formatValue } from '../../values/format.ts';
import type { Value } from '../../values/value.ts';
import type { Finding } from './findings.ts';
import type { AnswerSet, KeyAnswers } from './margins.ts';

const ALL_DIGITS = 17;

const shown = (value: Value): string => cutShort(formatValue(abridge(value), ALL_DIGITS), 200);
const shownAnswer = (answer: Answer): string =>
  answer.kind === 'threw' ? `throw ${answer.mustSay ?? answer.message}`.trim() : shown(contentOf(answer));

export function checkMethod({ name, cases, answers }: AnswerSet): Finding[] {
  const index = cases.findIndex((asked, each) => !meets(asked, answers[each] as Answer));
  const asked = cases[index];
  if (!asked) return [];
  const got = shownAnswer(answers[index] as Answer);
  return [{ kind: 'method-fails', name, input: shown(asked.input), expected: shownAnswer(asked.expected), got }];
}

function checkMistake({ id: name, answers }: Fingerprint, suite: Suite): Finding[] {
  const clues = gatherClues(suite, answers);
  if (clues.answers.every(({ passed }) => passed)) return [{ kind: 'mistake-passes', name }];
  const diagnosis = diagnose(clues);
  return diagnosis?.authored && diagnosis.id === name ? [] : [{ kind: 'misdiagnosed', name, diagnosis: diagnosis?.id }];
}

/** In each `round` the methods get other random numbers, and never the reference's. */
export async function checkSolvers(
  suite: Suite,
  key: ExerciseKey,
  round: number,
): Promise<KeyAnswers & { findings: Finding[] }> {
  const { exercise, visible, hidden, fingerprints } = suite;
  const cases = [...visible, ...hidden];
  const methods: AnswerSet[] = [];
  for (const [name, solve] of Object.entries(key.methods))
    methods.push({ name, cases, answers: await answersOf(solve, exercise, cases, `method ${round}`) });
  const diagnosable = visible.filter(isDiagnosable);
  return {
    methods,
    mistakes: fingerprints.map(({ id, answers }) => ({ name: id, cases: diagnosable, answers })),
    findings: [...methods.flatMap(checkMethod), ...fingerprints.flatMap((form) => checkMistake(form, suite))],
  };
}

/** Whether any sound method's answers to the examples depend on `Math.random`. */
export async function hasRandomMethod({ exercise, visible }: Suite, { methods }: ExerciseKey): Promise<boolean> {
  const examples = visible.slice(0, exercise.examples.length);
  const answersOn = (seed: string): Promise<Answer[][]> =>
    Promise.all(Object.values(methods).map((solve) => answersOf(solve, exercise, examples, seed)));
  return !isDeepStrictEqual(await answersOn('one'), await answersOn('another'));
}
