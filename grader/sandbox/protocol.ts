import * as z from 'zod';
import { outcomeSchema, type Stop } from './outcome.ts';
import { reportSchema } from './variant.ts';

export interface CompiledModule {
  path: string;
  /** It is provided, or a package, and not the student's. */
  isCourse?: boolean;
  code: string;
  /** Whether it has `import`, `export` or a top-level `await`. Any other file is a script. */
  isModule: boolean;
  /** Whether it exports through `module` or `exports`. It may have `import` statements all the same. */
  isCommonJs: boolean;
  /** Every name and string in it, if it imports anything. */
  words: string[];
  /** The names that it declares at its top level, if any could be one of CommonJS's. */
  declared: string[];
  /** What each import of a file or a package means: an index into the list of modules, or why it cannot be loaded. */
  imports: Record<string, number | Stop>;
}

/** How code is run. */
export type EntryPoint =
  /** The file is loaded once, and each input is a `Call`. With `isFunction`, its only export is what is called. */
  | { as: 'module'; exports: string[]; isFunction: boolean; unchanged: string[] }
  /** The file starts afresh for each input, which is its standard input. */
  | { as: 'program' };

export type ModuleEntry = Extract<EntryPoint, { as: 'module' }>;

/** The files that a course provides, by their paths. */
export type Data = Record<string, Buffer>;

/**
 * One line of JSON to the sealed process. The bytes of its `newFiles` follow, and then a line for each case's input.
 * It never holds an answer.
 */
export interface Order {
  /** A later order with the same number uses the module that is already loaded. */
  job: number;
  entry: EntryPoint;
  /** The exercise's file comes first. Left out when the job is already loaded. */
  modules?: CompiledModule[];
  /** The paths of the files that the code may read. */
  readable: string[];
  /** Those of them that this process has not been sent yet. */
  newFiles: { path: string; length: number }[];
  /** Built-in functions that it may not call, such as `Math.sqrt`. */
  forbid: string[];
  /** Some exercise that this process will run has rules of method or a script. */
  hasRules: boolean;
  /** Each message must be sent at once, so that the grader knows which step is running. */
  isWatched: boolean;
  /** Each input is a `Variant`. */
  isVaried?: boolean;
  cases: number;
  seconds: number;
  outputLength: number;
  memoryBytes: number;
  /** With each case's input, the seed of `Math.random`. */
  seed: string;
}

const messageSchema = z.discriminatedUnion('type', [
  /** From the shell that starts Node, which alone knows the process's id outside its namespace. */
  z.object({ type: z.literal('pid'), pid: z.int().min(2) }),
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('prints'), text: z.string() }),
  /** Comes before the outcome of a slow step: the time that went on computing and on waiting for timers. */
  z.object({ type: z.literal('spent'), seconds: z.number().min(0) }),
  /** One for loading a module, then one for each case, in order. */
  z.object({ type: z.literal('outcome'), outcome: outcomeSchema, report: reportSchema.optional() }),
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
