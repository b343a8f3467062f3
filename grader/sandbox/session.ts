import type { Bundle } from './bundle.ts';
import type { Outcome } from './outcome.ts';
import type { Request } from './protocol.ts';
import { type Death, type Listener, SealedProcess } from './sealed-process.ts';

/** One exercise's code. Runs of the same `Job` object share one loaded copy of a function's file. */
export interface Job {
  bundle: Bundle;
  /** Absent for a program, which starts afresh for each case. */
  exportName?: string;
  limits: { seconds: number; outputMB: number };
}

export interface Step {
  outcome: Outcome;
  /** A function's prints, or a program's standard error, cut short. */
  prints: string;
}

export interface Run {
  /** Loading a function's file, if this run had to. */
  load?: Step;
  /** In the order of the inputs. Fewer than the inputs when the run was stopped. */
  cases: Step[];
}

interface Task {
  job: Job;
  inputs: string[];
  run: Run;
  /** Outcomes still to come that only rebuild the state which a lost process held. */
  replaying: number;
  isLoading: boolean;
  prints: string;
  restarts: number;
  wasDoubted: boolean;
  resolve(run: Run): void;
  reject(error: Error): void;
}

const MB = 2 ** 20;
const MAX_PRINTS_LENGTH = 4000;

/** Runs one submission's code, in order, in a sealed process that is replaced whenever it is lost. */
export class Session implements Listener {
  readonly #queue: Task[] = [];
  /** Each job's number, and the inputs that its function has been called with. */
  readonly #jobs = new Map<Job, { number: number; history: string[] }>();
  #loaded = new Set<Job>();
  #process: SealedProcess | undefined;

  /** The process starts at once, so that it is ready by the time the files are compiled. */
  constructor(private readonly memoryMB: number) {
    this.#process = new SealedProcess(memoryMB, this);
  }

  /** `inputs` are JSON: a function's list of arguments, or a program's standard input. Rejects if no process starts. */
  run(job: Job, inputs: string[]): Promise<Run> {
    if (job.bundle.fault) return Promise.resolve({ load: { outcome: job.bundle.fault, prints: '' }, cases: [] });
    return new Promise((resolve, reject) => {
      const fresh = { run: { cases: [] }, replaying: 0, isLoading: false, prints: '', restarts: 0, wasDoubted: false };
      const task: Task = { job, inputs, ...fresh, resolve, reject };
      this.#queue.push(task);
      this.#dispatch(task);
    });
  }

  close(): void {
    this.#process?.kill();
  }

  onMessage(message: Parameters<Listener['onMessage']>[0]): void {
    const [task] = this.#queue;
    if (message.type === 'prints') {
      if (task && task.prints.length < MAX_PRINTS_LENGTH) task.prints += message.text.slice(0, MAX_PRINTS_LENGTH);
      return;
    }
    if (task && message.type === 'outcome' && !this.#record(task, message.outcome)) return;
    if (task && message.type === 'done') this.#finish(task);
    this.#watchNextStep();
  }

  onDeath(death: Death): void {
    this.#process = undefined;
    this.#loaded = new Set();
    const [task] = this.#queue;
    if (death.cause === 'no-start') {
      for (const waiting of this.#queue.splice(0)) waiting.reject(new Error(`Node did not start: ${death.detail}`));
    } else if (task && !this.#deservesAnotherTry(task, death.cause)) {
      const reason = death.cause === 'stalled' ? 'time' : death.cause === 'retired' ? 'crash' : death.cause;
      task.replaying = 0;
      this.#record(task, { kind: 'stopped', reason });
      this.#finish(task);
    }
    for (const waiting of this.#queue) this.#dispatch(waiting);
  }

  /** A stall or a crash may be the machine's doing, so it counts only the second time. */
  #deservesAnotherTry(task: Task, cause: Death['cause']): boolean {
    if (cause === 'retired') return task.restarts++ <= task.inputs.length;
    if (task.wasDoubted || (cause !== 'stalled' && cause !== 'crash')) return false;
    task.wasDoubted = true;
    return true;
  }

  #dispatch(task: Task): void {
    const { job } = task;
    const known = this.#jobs.get(job) ?? { number: this.#jobs.size, history: [] };
    this.#jobs.set(job, known);
    const isFunction = job.exportName !== undefined;
    task.isLoading = isFunction && !this.#loaded.has(job);
    task.prints = '';
    // A function starts over, so that a verdict never depends on whether its process was replaced.
    if (isFunction) task.run = { cases: [] };
    const replayed = task.isLoading ? known.history : [];
    task.replaying = replayed.length;
    const inputs = [...replayed, ...task.inputs.slice(task.run.cases.length)];

    const request: Request = {
      job: known.number,
      modules: isFunction && !task.isLoading ? undefined : job.bundle.modules,
      exportName: job.exportName,
      cases: inputs.length,
      seconds: job.limits.seconds,
      outputLength: job.limits.outputMB * MB * (replayed.length > 0 ? 2 : 1),
      memoryBytes: this.memoryMB * MB,
    };
    this.#loaded.add(job);
    this.#process ??= new SealedProcess(this.memoryMB, this);
    this.#process.send([JSON.stringify(request), ...inputs]);
    if (task === this.#queue[0]) this.#watchNextStep();
  }

  /** False for an outcome that no step was waiting for. */
  #record(task: Task, reported: Outcome): boolean {
    const step = { outcome: task.job.bundle.locate(reported), prints: task.prints };
    task.prints = '';
    if (task.isLoading) task.run.load = step;
    else if (task.replaying > 0) task.replaying--;
    else if (task.run.cases.length < task.inputs.length) task.run.cases.push(step);
    else return false;
    task.isLoading = false;
    return true;
  }

  #finish(task: Task): void {
    this.#queue.shift();
    this.#jobs.get(task.job)?.history.push(...task.inputs);
    task.resolve(task.run);
  }

  #watchNextStep(): void {
    const [task] = this.#queue;
    if (!task) this.#process?.watchdog?.pause();
    if (!task || !this.#process) return;
    const { seconds, outputMB } = task.job.limits;
    this.#process.maxLineLength = (2 * outputMB + 1) * MB;
    this.#process.watchdog?.startStep(seconds, (task.wasDoubted ? 10 : 3) * Math.max(1, seconds));
  }
}
