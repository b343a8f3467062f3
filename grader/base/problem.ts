import { type Catalogue, type Language, localize } from './language.ts';

/** Bad input with a known cause. The user sees its text, never a stack trace. */
export class Problem extends Error {
  constructor(readonly text: Catalogue<string>) {
    super(text.en);
  }
}

export function problem<Messages>(
  catalogue: Catalogue<Messages>,
  word: (messages: Messages, language: Language) => string,
): Problem {
  return new Problem(localize(catalogue, word));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
