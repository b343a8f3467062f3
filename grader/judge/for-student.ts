import { abridged, type Verdict } from './verdict.ts';

declare const safe: unique symbol;

/** A verdict that a student may see. Renderers for students accept nothing else. */
export type StudentVerdict = Verdict & { [safe]: true };

/** The one place where hidden cases are removed. Only their count is left, and where no visible case fails, their topics. */
export function forStudent(verdict: Verdict): StudentVerdict {
  const { visible, hidden } = verdict;
  if (!visible || !hidden) return abridged(verdict) as StudentVerdict;
  // How hidden cases failed (by a timeout, say) is something of them too.
  const failsOnlyHidden = visible.passed === visible.total && hidden.passed < hidden.total;
  const status = failsOnlyHidden ? 'failed' : verdict.status;
  const shown: Verdict = {
    ...abridged(verdict),
    status,
    hidden: {
      total: hidden.total,
      passed: hidden.passed,
      failed: [],
      failures: [],
      topics: failsOnlyHidden ? hidden.topics : undefined,
    },
  };
  return shown as StudentVerdict;
}
