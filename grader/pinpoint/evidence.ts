// Thousands of edits are tried, so one of them can fit a few plain answers by luck. How far can a fit be trusted?
import { numbersIn } from '../values/compare.ts';
import type { Scene } from './scene.ts';

/** By the number of failing cases: the dearest repair that may be believed for passing them. */
const MAX_COSTS = [0, 3.25, 3.65, 3.85, 4.65];

/** A number such as 1.4818 is not hit by chance, as `true`, 3 or a name can be. */
const isTelling = (number: number): boolean =>
  String(number).replace(/\D/g, '').length >= 4 && !Number.isInteger(number);

export const hasTellingAnswers = ({ cases }: Scene): boolean =>
  cases.some(({ asked, passes }) => !passes && numbersIn(asked.expected).some(isTelling));

export function maxBelievableCost(scene: Scene): number {
  const failing = scene.cases.filter(({ passes }) => !passes).length;
  return (!hasTellingAnswers(scene) && MAX_COSTS[failing]) || Number.POSITIVE_INFINITY;
}
