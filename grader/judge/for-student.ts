import type { ExerciseResult } from './result.ts';

declare const safe: unique symbol;

/** A result that a student may see. Renderers for students accept nothing else. */
export type StudentResult = ExerciseResult & { [safe]: true };

/** The one place where hidden cases are removed. Only their count is left. */
export function forStudent(result: ExerciseResult): StudentResult {
  const { visible, hidden } = result;
  if (!visible || !hidden) return result as StudentResult;
  // How hidden cases failed (by a timeout, say) is something of them too.
  const failsOnlyHidden = visible.passed === visible.total && hidden.passed < hidden.total;
  const status = failsOnlyHidden ? 'failed' : result.status;
  const shown: ExerciseResult = {
    ...result,
    status,
    hidden: { total: hidden.total, passed: hidden.passed, failed: [], failures: [] },
  };
  return shown as StudentResult;
}
