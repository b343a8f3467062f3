import { readFileSync } from 'node:fs';
import { decode } from '../base/decode.ts';
import { messageOf, type Problem, problem } from '../base/problem.ts';
import { gradebookMessages } from './messages.ts';
import { FORMAT, type Results, resultsSchema } from './results.ts';

export function parseResults(file: string): Results {
  const unreadable = (cause: string): Problem => problem(gradebookMessages, (m) => m.unreadableResults(file, cause));
  let data: { format?: unknown } | null;
  try {
    data = JSON.parse(decode(readFileSync(file)));
  } catch (error) {
    throw unreadable(messageOf(error));
  }
  if (Number(data?.format) > FORMAT) throw problem(gradebookMessages, (m) => m.newerResults(file));
  const parsed = resultsSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw unreadable(
    parsed.error.issues
      .slice(0, 1)
      .map(({ path, message }) => `${path.join('.')}: ${message}`)
      .join(),
  );
}

/** One line for each student, which keeps a large class's file small and still suits grep and diff. */
export function* formatResults({ students, ...rest }: Results): Generator<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "students": [`;
  for (const [index, student] of students.entries()) yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(student)}`;
  yield '\n  ]\n}\n';
}
