// The limit on all of an exercise's cases together, so that code which takes nearly the limit on each is stopped too.

/** Room for a few heavy cases, counted in limits for one case. */
const LIMITS_TO_START_WITH = 10;
/** It grows with each case, so an exercise is no stricter for having many. */
const LIMITS_FOR_EACH_CASE = 0.25;

/** The seconds of computing and waiting that so many cases may take. */
export function allowanceFor(cases: number, secondsForOneCase: number): number {
  return Number((secondsForOneCase * (LIMITS_TO_START_WITH + LIMITS_FOR_EACH_CASE * cases)).toPrecision(3));
}
