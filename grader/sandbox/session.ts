/**
 * One submission's code, run in a sealed process that is replaced whenever it is lost.
 *
 * The process is in one of four states:
 *
 *   none ──start──► starting ──ready──► idle ◄──done── working
 *    ▲                  │                └──an order──►   │
 *    └──────────────────┴───────── death ─────────────────┘
 *
 * Each call of `run` joins a queue and is sent at once. The process works through its orders in turn, so every message
 * is about the head of the queue. For each order it reports one outcome for each step that is `awaited`, then `done`:
 *
 *   load     a module's file, the first time that this process is given its job
 *   replay   the inputs that the job had in a lost process, so that a module's state is what it was
 *   case     the inputs of this run
 *
 * Most work is over in no time, so the first process is unwatched: nobody measures it, and it sends its messages in
 * batches. It only ever ends a step that it reports itself. In a watched process the watchdog times the first awaited
 * step of the head, and rests while the process is idle. After a death:
 *
 *   no-start              the grader's own fault: every waiting run is rejected
 *   retired               the process asked to be replaced: the head is sent again
 *   unwatched             it was slow, or was lost: the head is sent again, and every process from now on is watched
 *   stalled, crash        may be the machine's doing: the head is sent again, once
 *   time, memory, output  the step in progress ends with that reason, and its run with it
 *
 * A job that has spent its allowance for all cases together ends as after `time`.
 *
 * Whatever is still in the queue then goes to a new process.
 */
import { allowanceFor } from './allowance.ts';
import type { Bundle } from './bundle.ts';
import type { Outcome, StopReason } from './outcome.ts';
import type { EntryPoint, Order } from './protocol.ts';
import { type Death, type Listener, SealedProcess } from './sealed-process.ts';
import type { Report } from './variant.ts';
import { bestWitness, SURELY_UNWATCHED_SECONDS } from './watchdog.ts';

/** One exercise's code. Runs of the same `Job` object share one loaded copy of a module. */
export interface Job {
  bundle: Bundle;
  entry: EntryPoint;
  limits: { seconds: number; outputMB: number };
  /** Gives `Math.random` other numbers than those that work is graded with. */
  seed?: string;
  forbid?: string[];
  /** Its calls do not depend on each other, so none is replayed. */
  isPure?: boolean;
  /** Each input is a `Variant`, which loads the code afresh. */
  isVaried?: boolean;
}

/** Loading a file, or one case. */
export interface Step extends Report {
  outcome: Outcome;
  /** A function's prints, or a program's standard error, cut short. */
  prints: string;
}

/** What happened in one run. */
export interface Transcript {
  /** Loading a module, if this run had to. */
  load?: Step;
  /** In the order of the inputs. Fewer than the inputs when the run was stopped. */
  cases: Step[];
  /** Some step took so long that an unwatched process might have been replaced. */
  isSlow?: true;
}

interface QueuedRun {
  job: Job;
  inputs: string[];
  transcript: Transcript;
  awaited: { load: boolean; replays: number };
  /** Of the step in progress. */
  prints: string;
  /** On the steps in the transcript. */
  spentSeconds: number;
  retirements: number;
  isSecondTry: boolean;
  resolve(transcript: Transcript): void;
  reject(error: Error): void;
}

/** What is known of a job from its finished runs. */
interface JobRecord {
  number: number;
  /** The inputs to replay. */
  history: string[];
  cases: number;
  spentSeconds: number;
}

type Cause = Exclude<Death['cause'], 'no-start'>;

const MB = 2 ** 20;
const MAX_PRINTS_LENGTH = 4000;
/** How many time limits may pass with no processor time seen. */
const PATIENCE = { firstTry: 3, secondTry: 10 };
const REASONS: Record<Cause, StopReason> = {
  time: 'time',
  stalled: 'time',
  unwatched: 'time',
  memory: 'memory',
  output: 'output',
  crash: 'crash',
  retired: 'crash',
};

export class Session implements Listener {
  readonly #queue: QueuedRun[] = [];
  readonly #jobs = new Map<Job, JobRecord>();
  /** The jobs that the present process has been given. */
  readonly #loaded = new Set<Job>();
  /** The same for provided files, by their paths. */
  readonly #sentFiles = new Set<string>();
  #process: SealedProcess | undefined;

  /** To be set before the first run, if any will have rules of method or a script. */
  hasRules = false;

  constructor(
    private readonly memoryMB: number,
    private isWatched = false,
  ) {}

  start(): SealedProcess {
    this.#process ??= new SealedProcess(this.memoryMB, this.isWatched ? bestWitness() : 'nobody', this);
    return this.#process;
  }

  run(job: Job, inputs: string[]): Promise<Transcript> {
    const { fault } = job.bundle;
    if (fault) return Promise.resolve({ load: { outcome: fault, prints: '' }, cases: [] });
    return new Promise((resolve, reject) => {
      const run: QueuedRun = {
        job,
        inputs,
        transcript: { cases: [] },
        awaited: { load: false, replays: 0 },
        prints: '',
        spentSeconds: 0,
        retirements: 0,
        isSecondTry: false,
        resolve,
        reject,
      };
      this.#queue.push(run);
      this.#send(run);
    });
  }

  close(): void {
    this.#process?.kill();
  }

  onMessage(message: Parameters<Listener['onMessage']>[0]): void {
    const [head] = this.#queue;
    if (message.type === 'prints') {
      if (head && head.prints.length < MAX_PRINTS_LENGTH) head.prints += message.text.slice(0, MAX_PRINTS_LENGTH);
      return;
    }
    if (message.type === 'spent') {
      if (head) this.#charge(head, message.seconds);
      return;
    }
    // An outcome that nobody awaits must not restart the clock.
    if (head && message.type === 'outcome' && !this.#record(head, message.outcome, message.report)) return;
    if (head && message.type === 'done') this.#finish(head);
    this.#watchHead();
  }

  onDeath(death: Death, detail?: string): void {
    this.#process = undefined;
    this.#loaded.clear();
    this.#sentFiles.clear();
    if (death.cause === 'unwatched') this.isWatched = true;
    const [head] = this.#queue;
    if (death.cause === 'no-start') {
      for (const run of this.#queue.splice(0)) run.reject(new Error(`Node did not start: ${death.detail}`));
    } else if (head && !this.#grantAnotherTry(head, death.cause)) {
      head.awaited.replays = 0;
      this.#record(head, { kind: 'stopped', reason: REASONS[death.cause], ...(detail && { detail }) });
      this.#finish(head);
    }
    for (const run of this.#queue) this.#send(run);
  }

  #recordOf(job: Job): JobRecord {
    const known = this.#jobs.get(job) ?? { number: this.#jobs.size, history: [], cases: 0, spentSeconds: 0 };
    this.#jobs.set(job, known);
    return known;
  }

  #charge(run: QueuedRun, seconds: number): void {
    const { job, awaited, transcript } = run;
    // A measure's job serves every student, so none may use up its time.
    const isMeasure = job.isPure && !job.isVaried;
    if (isMeasure || awaited.load || awaited.replays > 0) return;
    run.spentSeconds += seconds;
    if (seconds > SURELY_UNWATCHED_SECONDS) transcript.isSlow = true;
    const earlier = this.#recordOf(job);
    const allowed = allowanceFor(earlier.cases + transcript.cases.length + 1, job.limits.seconds);
    if (earlier.spentSeconds + run.spentSeconds <= allowed) return;
    this.#process?.kill();
    this.onDeath({ cause: 'time' }, String(allowed));
  }

  #grantAnotherTry(run: QueuedRun, cause: Cause): boolean {
    if (cause === 'unwatched') return true;
    // A program may make the process retire after each case, but no more often.
    if (cause === 'retired') return run.retirements++ <= run.inputs.length;
    if (run.isSecondTry || (cause !== 'stalled' && cause !== 'crash')) return false;
    run.isSecondTry = true;
    return true;
  }

  #send(run: QueuedRun): void {
    const { job } = run;
    const known = this.#recordOf(job);
    const keepsState = job.entry.as === 'module' && !job.isVaried;
    const isLoaded = keepsState && this.#loaded.has(job);
    const mustLoad = keepsState && !isLoaded;
    this.#loaded.add(job);

    // A module starts over, so that a verdict never depends on whether its process was replaced.
    if (keepsState) Object.assign(run, { transcript: { cases: [] }, spentSeconds: 0 });
    const replayed = mustLoad ? known.history : [];
    const inputs = [...replayed, ...run.inputs.slice(run.transcript.cases.length)];
    run.awaited = { load: mustLoad, replays: replayed.length };
    run.prints = '';

    const { data = {} } = job.bundle;
    const newFiles = Object.entries(data).filter(([path]) => !this.#sentFiles.has(path));
    for (const [path] of newFiles) this.#sentFiles.add(path);

    const outputMB = job.limits.outputMB * (replayed.length > 0 ? 2 : 1);
    const order: Order = {
      job: known.number,
      entry: job.entry,
      modules: isLoaded ? undefined : job.bundle.modules,
      readable: Object.keys(data),
      newFiles: newFiles.map(([path, { length }]) => ({ path, length })),
      forbid: job.forbid ?? [],
      hasRules: this.hasRules,
      isWatched: this.isWatched,
      isVaried: job.isVaried,
      cases: inputs.length,
      seconds: job.limits.seconds,
      outputLength: outputMB * MB,
      memoryBytes: this.memoryMB * MB,
      seed: job.seed ?? '',
    };
    const inputLines = inputs.map((input) => `${input}\n`).join('');
    this.start().send([`${JSON.stringify(order)}\n`, ...newFiles.map(([, bytes]) => bytes), inputLines]);
    if (run === this.#queue[0]) this.#watchHead();
  }

  /** False for an outcome that no step was awaiting. */
  #record(run: QueuedRun, outcome: Outcome, report?: Report): boolean {
    const { awaited, transcript } = run;
    const step = { outcome: run.job.bundle.locate(outcome), prints: run.prints, ...report };
    run.prints = '';
    if (awaited.load) transcript.load = step;
    else if (awaited.replays > 0) awaited.replays--;
    else if (transcript.cases.length < run.inputs.length) transcript.cases.push(step);
    else return false;
    awaited.load = false;
    return true;
  }

  #finish(run: QueuedRun): void {
    this.#queue.shift();
    const known = this.#recordOf(run.job);
    if (!run.job.isPure) known.history.push(...run.inputs);
    known.cases += run.transcript.cases.length;
    known.spentSeconds += run.spentSeconds;
    run.resolve(run.transcript);
  }

  #watchHead(): void {
    const [head] = this.#queue;
    this.#process?.keepGraderAlive(head !== undefined);
    if (!head) this.#process?.watchdog?.pause();
    if (!head || !this.#process) return;
    const { seconds, outputMB } = head.job.limits;
    const patience = head.isSecondTry ? PATIENCE.secondTry : PATIENCE.firstTry;
    this.#process.maxLineLength = (2 * outputMB + 1) * MB;
    this.#process.watchdog?.startStep(seconds, patience * Math.max(1, seconds));
  }
}
