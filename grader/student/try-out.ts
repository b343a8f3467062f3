// A student's code, run once on a case or on an input of their own, to see what it does.
import { problem } from '../base/problem.ts';
import type { Course } from '../course/course.ts';
import type { Trace } from '../diagnose/remark.ts';
import { chooseFile } from '../judge/choose-file.ts';
import { failedToLoad } from '../judge/marking.ts';
import { Listing } from '../pinpoint/code/listing.ts';
import { Lab } from '../pinpoint/lab.ts';
import { ignoreFault } from '../pinpoint/pinpoint.ts';
import { FUEL } from '../pinpoint/scene.ts';
import { traceOf } from '../pinpoint/trace.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { Outcome } from '../sandbox/outcome.ts';
import { type Runner, withRunner } from '../sandbox/runner.ts';
import type { Step } from '../sandbox/session.ts';
import { measured } from '../suite/measure.ts';
import { type Case, jobFor, type Suite } from '../suite/suite.ts';
import { formatPath } from '../values/paths.ts';
import type { Value } from '../values/value.ts';
import { tryMessages } from './messages.ts';
import { openWork, workDir } from './work.ts';

export interface TriedOut {
  input: Value;
  /** Absent for an input of the student's own, whose answer the students' edition does not know. */
  known?: { number: number; asked: Case };
  outcome: Outcome;
  prints: string;
  trace?: Trace;
  sources: Record<string, string>;
}

/** `typed` is `case2`, or an input. Undefined if there is no work to run. */
export async function tryOut(course: Course, suite: Suite, typed = 'case1'): Promise<TriedOut | undefined> {
  const { exercise } = suite;
  const { known, asked } = questionOf(suite, typed);
  const [submission] = await openWork(course, workDir(course), exercise.id);
  const { source } = await chooseFile(submission, exercise);
  if (!source) return undefined;

  return withRunner(course.memoryMB, submission, async (runner) => {
    const bundle = await runner.bundle(source, exercise.supplies);
    const transcript = await runner.run(jobFor(exercise, bundle), [asked.encoded]);
    const step = (failedToLoad(transcript) ?? transcript.cases[0]) as Step;
    const [outcome] = known ? await measured(exercise, [asked], [step.outcome]) : [step.outcome];
    return {
      input: asked.input,
      known,
      outcome: outcome as Outcome,
      prints: (transcript.load?.prints ?? '') + (transcript.cases[0]?.prints ?? ''),
      trace: failedToLoad(transcript) ? undefined : await trace(suite, bundle, asked, runner).catch(ignoreFault),
      sources: Object.fromEntries(bundle.sources.map(({ path, text }) => [path, text])),
    };
  });
}

function questionOf(
  { exercise: { contract }, visible }: Suite,
  typed: string,
): Pick<TriedOut, 'known'> & { asked: Case } {
  const number = Number(/^case ?(\d+)$/i.exec(typed)?.[1]);
  const asked = visible[number - 1];
  if (asked) return { known: { number, asked }, asked };
  if (!Number.isNaN(number)) throw problem(tryMessages, (m) => m.noSuchCase(visible.length));

  const example = visible[0] as Case;
  const input = contract.typedInput(typed, example.input, (...flaws) =>
    problem(tryMessages, (m, language) =>
      m.badInput(
        flaws.map(({ path, text }) => `${formatPath(path.slice(1)).slice(1)} ${text[language]}`.trim()).join('\n'),
      ),
    ),
  );
  return { asked: { ...example, input, encoded: contract.encode(input) } };
}

async function trace({ exercise }: Suite, bundle: Bundle, asked: Case, runner: Runner): Promise<Trace | undefined> {
  const listing = Listing.of(bundle);
  const [observed] = listing ? await new Lab(exercise, listing, bundle, runner).observe([asked], FUEL.most) : [];
  return observed && traceOf(observed);
}
