import { SourceMap } from 'node:module';

/** Where a position in compiled code came from. Lines and columns count from 1, as in a stack trace. */
export function sourceLineOf(map: string, line: number, column: number): { file: string; line: number } | undefined {
  const entry = new SourceMap(JSON.parse(map)).findEntry(line - 1, column - 1);
  return 'originalLine' in entry ? { file: entry.originalSource, line: entry.originalLine + 1 } : undefined;
}
