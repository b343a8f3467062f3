import * as z from 'zod';
import { outcomeSchema, type Stop } from './outcome.ts';

export interface CompiledModule {
  path: string;
  code: string;
  /** Whether it exports through `module` or `exports`. It may have `import` statements all the same. */
  isCommonJs: boolean;
  /** What each relative import means: an index into the list of modules, or why it cannot be loaded. */
  imports: Record<string, number | Stop>;
}

/** One line of JSON to the sealed process, followed by one line for each case's input. It never holds an answer. */
export interface Request {
  /** A later request with the same number calls the function that is already loaded. */
  job: number;
  /** The exercise's file comes first. Left out when the job is already loaded. */
  modules?: CompiledModule[];
  /** Absent for a program. */
  exportName?: string;
  cases: number;
  seconds: number;
  outputLength: number;
  memoryBytes: number;
}

const messageSchema = z.discriminatedUnion('type', [
  /** From the shell that starts Node, which alone knows the process's id outside its namespace. */
  z.object({ type: z.literal('pid'), pid: z.int().min(2) }),
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('prints'), text: z.string() }),
  /** One for loading a function's file, then one for each case, in order. */
  z.object({ type: z.literal('outcome'), outcome: outcomeSchema }),
  z.object({ type: z.literal('done') }),
  /** The process is no longer fit for use, and asks to be replaced. */
  z.object({ type: z.literal('retire') }),
]);

export type Message = z.output<typeof messageSchema>;

/** Reads one line from the sealed process, which is not trusted. Undefined for anything malformed. */
export function parseMessage(line: string): Message | undefined {
  try {
    return messageSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
