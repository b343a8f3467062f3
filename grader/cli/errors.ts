import type { Language } from '../text/language.ts';
import { cliMessages } from '../text/messages/cli.ts';
import { messageOf, Problem } from '../text/problem.ts';

/** Any error as a message for a person. A stack trace is given only on request. */
export function describeError(error: unknown, language: Language): string {
  if (error instanceof Problem) return error.text[language];
  if (error instanceof Error && process.env.HANAMARU_DEBUG) return error.stack ?? error.message;
  const m = cliMessages[language];
  return error instanceof Error && 'syscall' in error ? m.systemError(error.message) : m.ownFault(messageOf(error));
}
