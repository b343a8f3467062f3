// The key's own solvers on one seed: sound methods must pass, and mistakes must be caught and named.
import { type Answer, compareAnswers } from '../../compare/answers.ts';
import type { ExerciseKey } from '../../course/key.ts';
import { diagnose } from '../../diagnose/diagnose.ts';
import type { Fingerprint } from '../../diagnose/evidence.ts';
import { answerWith } from '../../judge/build-suite.ts';
import { type Case, isDiagnosable, type Suite, trialsOf } from '../../judge/suite.ts';
import { abridge, cutShort } from '../../values/abridge.ts';
import { formatValue } from '../../values/format.ts';
import type { Value } from '../../values/value.ts';
import type { Finding } from './findings.ts';
import type { Sheet, Sheets } from './margins.ts';

const ALL_DIGITS = 17;

const shown = (value: Value): string => cutShort(formatValue(abridge(value), ALL_DIGITS), 200);
const shownAnswer = (answer: Answer): string =>
  answer.kind === 'threw' ? 'throw' : shown(answer.kind === 'printed' ? answer.text : answer.value);
const passes = ({ expected, tolerance }: Case, got: Answer): boolean => !compareAnswers(expected, got, tolerance);

function checkMethod({ name, cases, answers }: Sheet): Finding[] {
  const index = cases.findIndex((asked, each) => !passes(asked, answers[each] as Answer));
  const [asked, got] = [cases[index], answers[index]];
  if (!asked || !got) return [];
  return [
    {
      kind: 'method-fails',
      name,
      input: shown(asked.input),
      expected: shownAnswer(asked.expected),
      got: shownAnswer(got),
    },
  ];
}

function checkMistake({ id: name, answers }: Fingerprint, suite: Suite): Finding[] {
  const trials = trialsOf(suite, answers);
  if (trials.every(({ passed }) => passed)) return [{ kind: 'mistake-passes', name }];
  const diagnosis = diagnose(trials, suite.fingerprints);
  return diagnosis?.authored && diagnosis.id === name ? [] : [{ kind: 'misdiagnosed', name, diagnosis: diagnosis?.id }];
}

export async function checkSolvers(suite: Suite, key: ExerciseKey): Promise<Sheets & { findings: Finding[] }> {
  const cases = [...suite.visible, ...suite.hidden];
  const methods = await Promise.all(
    Object.entries(key.methods).map(async ([name, solve]) => ({
      name,
      cases,
      answers: await Promise.all(cases.map((asked) => answerWith(solve, asked))),
    })),
  );
  return {
    methods,
    mistakes: suite.fingerprints.map(({ id, answers }) => ({
      name: id,
      cases: suite.visible.filter(isDiagnosable),
      answers,
    })),
    findings: [...methods.flatMap(checkMethod), ...suite.fingerprints.flatMap((form) => checkMistake(form, suite))],
  };
}
