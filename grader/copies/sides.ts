// Answers side by side, each with the lines marked that another of them has too.
import type { StudentResult } from '../gradebook/results.ts';
import { codeTokensIn, fingerprintsOf, matchedTokens, shareMatched } from './fingerprints.ts';
import type { CodeFile } from './texts.ts';

export interface ComparedAnswer {
  /** Absent for the reference. */
  student?: StudentResult;
  files: CodeFile[];
}

export interface MarkedFile extends CodeFile {
  /** Line numbers, from 1. */
  marked: Set<number>;
}

export interface Side extends ComparedAnswer {
  files: MarkedFile[];
  /** How much of it matches the other sides, from 0 to 1. What was given counts neither way. */
  share: number;
}

export function sidesOf(answers: ComparedAnswer[], given: Set<number>): Side[] {
  const read = answers.map((answer) => {
    const tokens = codeTokensIn(answer.files);
    return { answer, tokens, fingerprints: fingerprintsOf(tokens) };
  });
  const reference = read.filter(({ answer }) => !answer.student);

  return read.map((side) => {
    const { answer, tokens, fingerprints } = side;
    // Beside the reference, only what matches the reference is marked.
    const against = answer.student && reference.length > 0 ? reference : read.filter((other) => other !== side);
    const others = new Set(against.flatMap((other) => [...other.fingerprints]));
    const matched = matchedTokens(fingerprints, others, given);
    let at = 0;
    const files = answer.files.map((file, index) => {
      // A line is marked when most of its tokens match.
      const votes = new Map<number, number>();
      for (const line of tokens[index]?.lines ?? []) votes.set(line, (votes.get(line) ?? 0) + (matched[at++] ? 1 : -1));
      return { ...file, marked: new Set([...votes].flatMap(([line, vote]) => (vote > 0 ? line : []))) };
    });
    return { ...answer, files, share: shareMatched(fingerprints, others, given) };
  });
}
