import { distance } from 'fastest-levenshtein';

/** The candidates that `word` could be a misspelling of, nearest first. */
export function nearest(word: string, candidates: readonly string[]): string[] {
  const reach = Math.max(2, word.length / 3);
  return candidates
    .map((candidate) => ({ candidate, edits: distance(word.toLowerCase(), candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= reach)
    .sort((a, b) => a.edits - b.edits)
    .map(({ candidate }) => candidate);
}
