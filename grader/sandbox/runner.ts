// What the rest of the grader sees of the sandbox.
import { type Bundle, bundler, type Files, type Supplies } from './bundle.ts';
import type { Source } from './compile.ts';
import { type Job, Session, type Transcript } from './session.ts';

/** Compiles and runs the code of one submission, in a sealed process of its own. */
export interface Runner {
  /** Says, before anything is run, that some exercise has rules of method or a script. */
  expectRules(): void;
  bundle(file: Source, supplies: Supplies): Promise<Bundle>;
  /** `inputs` are JSON, as the job's entry describes them. Rejects only if no process starts. */
  run(job: Job, inputs: string[]): Promise<Transcript>;
}

let isSlowWorkExpected = false;

/** From now on every process is watched from its start, which saves replacing it. No verdict depends on this. */
export function expectSlowWork(): void {
  isSlowWorkExpected = true;
}

/** The process ends when `use` has. */
export async function withRunner<Result>(
  memoryMB: number,
  files: Files,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const session = new Session(memoryMB, isSlowWorkExpected);
  const bundle = bundler(files);
  try {
    return await use({
      expectRules() {
        session.hasRules = true;
      },
      bundle(file, supplies) {
        // Now, so that the process is ready by the time the file is compiled.
        session.start();
        return bundle(file, supplies);
      },
      run: (job, inputs) => session.run(job, inputs),
    });
  } finally {
    session.close();
  }
}

let ofTheCourse: Session | undefined;

/** Runs an author's code on what students answered. No student's code enters this process, so one serves them all. */
export function runForCourse(job: Job, inputs: string[], memoryMB: number): Promise<Transcript> {
  ofTheCourse ??= new Session(memoryMB);
  return ofTheCourse.run(job, inputs);
}
