import { existsSync, readFileSync } from 'node:fs';
import { decode } from '../base/decode.ts';
import { messageOf, type Problem, problem } from '../base/problem.ts';
import { type Grade, type Gradebook, gradebookSchema, type Student, studentSchema } from './gradebook.ts';
import { gradebookMessages } from './messages.ts';
import { upgraded } from './release-0.1.0.ts';
import { type AdjustedGrade, FORMAT, type Results, rawScoreOf, resultsSchema, type StudentResult } from './results.ts';

/** Undefined where there is no such file. */
export function readResults(file: string): Results | undefined {
  if (!existsSync(file)) return undefined;
  const unreadable = (cause: string): Problem => problem(gradebookMessages, (m) => m.unreadableResults(file, cause));
  let data: { format?: unknown } | null;
  try {
    data = JSON.parse(decode(readFileSync(file)));
  } catch (error) {
    throw unreadable(messageOf(error));
  }
  if (Number(data?.format) > FORMAT) throw problem(gradebookMessages, (m) => m.newerResults(file));
  const parsed = resultsSchema.safeParse(data);
  if (parsed.success) return upgraded(parsed.data);
  const [issue] = parsed.error.issues;
  throw unreadable(`${issue?.path.join('.')}: ${issue?.message}`);
}

/** The facts alone. Whatever was derived from them is left behind, to be derived afresh. */
export function gradebookOf(results: Results): Gradebook {
  return { ...gradebookSchema.parse(results), students: results.students.map(factsOf) };
}

export function factsOf(result: StudentResult): Student {
  const unadjusted = (grade: AdjustedGrade): Grade => {
    const { rawScore: _rawScore, ...rest } = grade;
    return { ...rest, score: rawScoreOf(grade) };
  };
  const judged = [...result.exercises, ...(result.retired ?? [])].filter(({ run }) => run !== undefined);
  return { ...studentSchema.parse(result), grades: judged.map(unadjusted) };
}

/** One line for each student, which keeps a large class's file small and still suits grep and diff. */
export function* formatResults({ students, ...rest }: Results): Generator<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "students": [`;
  for (const [index, student] of students.entries()) yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(student)}`;
  yield '\n  ]\n}\n';
}
