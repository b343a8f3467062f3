import type { Language } from '../base/language.ts';
import { messageOf, Problem } from '../base/problem.ts';
import { cliMessages } from './messages.ts';

/** Any error as a message for a person. A stack trace is given only on request. */
export function describeError(error: unknown, language: Language): string {
  if (error instanceof Problem) return error.text[language];
  if (error instanceof Error && process.env.HANAMARU_DEBUG) return error.stack ?? error.message;
  const m = cliMessages[language];
  return error instanceof Error && 'syscall' in error ? m.systemError(error.message) : m.ownFault(messageOf(error));
}
