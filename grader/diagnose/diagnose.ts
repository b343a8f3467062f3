import type { Cause, Diagnosis, Fingerprint, Trial } from './evidence.ts';
import { findKnownMistake } from './known-mistakes.ts';
import { findOutputCause, numbersPrinted, type Printout } from './output.ts';
import { isWrong, type Part, type Sample, splitIntoParts } from './parts.ts';
import { decimalsRoundedTo, findRelation, isNearlyRight, pairsOf } from './relations.ts';
import { findBlowUp, findListCause, findSwappedFields, findTypeCause } from './shapes.ts';

/** Names the cause of wrong answers, given every visible case. A wrong diagnosis is worse than none. */
export function diagnose(trials: Trial[], fingerprints: Fingerprint[]): Diagnosis | undefined {
  if (trials.every(({ passed }) => passed)) return undefined;
  const id = findKnownMistake(trials, fingerprints);
  if (id !== undefined) return { id, authored: true };

  const valued = trials.filter(({ expected }) => expected.kind !== 'threw');
  if (valued.every(({ passed }) => passed)) return { id: 'did-not-throw' };
  if (valued.some(({ got }) => got.kind === 'threw')) return findExamplesOnly(valued);
  const printouts = valued.flatMap((trial): Printout[] => {
    const { expected, got } = trial;
    return expected.kind === 'printed' && got.kind === 'printed'
      ? [{ trial, expected: expected.text, got: got.text }]
      : [];
  });
  const cause = printouts.length > 0 ? findProgramCause(printouts) : findFunctionCause(samplesOf(valued));
  return cause ?? findExamplesOnly(valued);
}

/** The fields of a record that are right on every case. No cause, but it tells a student where not to look. */
export function findRightFields(trials: Trial[]): string[] {
  const parts = splitIntoParts(samplesOf(trials));
  const right = parts.filter(({ samples }) => !samples.some(isWrong));
  return right.length < parts.length ? right.map(({ field }) => field) : [];
}

function samplesOf(trials: Trial[]): Sample[] {
  return trials.flatMap((trial) => {
    const { expected, got } = trial;
    return expected.kind === 'returned' && got.kind === 'returned'
      ? { trial, expected: expected.value, got: got.value }
      : [];
  });
}

function findProgramCause(printouts: Printout[]): Cause | undefined {
  const samples = printouts.map(numbersPrinted);
  return findOutputCause(printouts) ?? findConstant(samples) ?? findNumberCause('', samples);
}

function findFunctionCause(samples: Sample[]): Cause | undefined {
  const parts = splitIntoParts(samples);
  const wrongParts = parts.filter((part) => part.samples.some(isWrong));
  /** A cause counts only when it is the same for every wrong part. */
  const shared = (find: (field: string, samples: Sample[]) => Cause | undefined): Cause | undefined => {
    const field = wrongParts.length === parts.length ? '' : wrongParts.map((part) => part.field).join(', ');
    const causes = wrongParts.map((part) => find(field, part.samples));
    return new Set(causes.map((cause) => JSON.stringify(cause))).size === 1 ? causes[0] : undefined;
  };
  const typeCause = shared(findTypeCause);
  // Records whose every field is undefined were returned all the same.
  if (typeCause?.id === 'nothing-returned' && parts[0]?.field) return { id: 'items-undefined', field: '' };
  return (
    typeCause ??
    findConstant(samples) ??
    findSwappedFields(wrongParts) ??
    shared(findListCause) ??
    shared(findNumberCause) ??
    findEarlyRounding(wrongParts) ??
    findBlowUp(samples)
  );
}

function findNumberCause(field: string, samples: Sample[]): Cause | undefined {
  const pairs = pairsOf(samples);
  return pairs && findRelation(field, pairs);
}

/** One field was rounded, and the others were computed from it. */
function findEarlyRounding(wrongParts: Part[]): Cause | undefined {
  const pairs = wrongParts.map(({ samples }) => pairsOf(samples));
  for (const [index, { field }] of wrongParts.entries()) {
    const decimals = pairs[index] && decimalsRoundedTo(pairs[index]);
    if (decimals !== undefined && pairs.every((each) => each && isNearlyRight(each, decimals)))
      return { id: 'rounded', field, amount: decimals };
  }
  return undefined;
}

function findConstant(samples: Sample[]): Cause | undefined {
  const distinct = (side: 'expected' | 'got'): number =>
    new Set(samples.map((sample) => JSON.stringify(sample[side]))).size;
  return distinct('got') === 1 && distinct('expected') > 1 ? { id: 'constant-answer' } : undefined;
}

function findExamplesOnly(trials: Trial[]): Cause | undefined {
  const others = trials.filter(({ isExample }) => !isExample);
  const failed = trials.filter(({ passed }) => !passed);
  const onlyOthersFail = failed.every(({ isExample }) => !isExample) && others.length < trials.length;
  return onlyOthersFail && failed.length >= Math.max(3, 0.75 * others.length) ? { id: 'examples-only' } : undefined;
}
