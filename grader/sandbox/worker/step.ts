import type { EventLoopUtilization } from 'node:perf_hooks';
import type { Broke } from '../../values/answer.ts';
import type { Outcome } from '../outcome.ts';
import type { Message, Order } from '../protocol.ts';
import type { Report } from '../variant.ts';
import { send, sendLine } from './channel.ts';
import { outcomeOfThrow, placeIn, stopped } from './failure.ts';
import { memoryInUse, QUICK_MS, takeProcessorSeconds } from './spending.ts';

const MAX_PRINTS = { lines: 20, length: 2000 };

/** What is left of an order's limits. */
export type Budget = Pick<Order, 'seconds' | 'outputLength' | 'memoryBytes' | 'seed' | 'forbid'>;

/** Loading a file, or one case. It ends once: the first outcome is sent, and whatever follows is ignored. */
export class RunningStep {
  static current: RunningStep | undefined;

  outcome: Outcome | undefined;
  /** Nobody will see its prints. */
  isQuiet = false;
  report: (() => Report) | undefined;
  readonly #printed = { lines: 0, length: 0 };
  #waitingSince: EventLoopUtilization | undefined;
  #wake: (() => void) | undefined;
  #onIdle: (() => void) | undefined;
  #random: (() => number) | undefined;

  constructor(
    readonly budget: Budget,
    /** The case's input, as JSON. Empty while a module loads. */
    readonly input = '',
  ) {
    RunningStep.current = this;
  }

  /** Whether it went past a limit, after which the remaining cases are not run. */
  get isOverLimit(): boolean {
    return this.outcome?.kind === 'stopped' && ['time', 'memory', 'output'].includes(this.outcome.reason);
  }

  get #waitedSeconds(): number {
    return this.#waitingSince ? performance.eventLoopUtilization(this.#waitingSince).idle / 1000 : 0;
  }

  get takesPrints(): boolean {
    if (this.outcome || this.isQuiet) return false;
    return this.#printed.lines < MAX_PRINTS.lines && this.#printed.length < MAX_PRINTS.length;
  }

  /** Sent apart from the outcome, so that the student sees it even if the case never ends. */
  print(text: string): void {
    if (!this.takesPrints) return;
    const kept = text.slice(0, MAX_PRINTS.length - this.#printed.length);
    this.#printed.length += kept.length;
    this.#printed.lines += kept.split('\n').length - 1;
    // The frames of a logged error name compiled code and the grader's own files.
    const shown = kept.replace(/\n +at .*(?:student:|course:|node:|worker\.cjs|<anonymous>).*/g, '');
    send({ type: 'prints', text: this.takesPrints ? shown : `${shown}…` });
  }

  end(outcome: Outcome): void {
    if (this.outcome) return;
    // Taking notes can run a student's getters, which must find the step ended.
    this.outcome = outcome;
    const line = JSON.stringify({ type: 'outcome', outcome, report: this.report?.() } satisfies Message);
    const isTooLong = outcome.kind !== 'stopped' && line.length > this.budget.outputLength;
    const isTooBig = memoryInUse() > this.budget.memoryBytes;
    const overrun = isTooLong ? stopped('output') : isTooBig ? stopped('memory') : undefined;
    const seconds = takeProcessorSeconds() + this.#waitedSeconds;
    if (seconds * 1000 > QUICK_MS) send({ type: 'spent', seconds });
    sendLine(overrun ? JSON.stringify({ type: 'outcome', outcome: overrun } satisfies Message) : line);
    this.budget.outputLength -= line.length;
    this.outcome = overrun ?? outcome;
    this.#wake?.();
  }

  /** Runs student code, and ends the step if it throws. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  /** Ends the case for good, so catching what this throws is no use. */
  breakRule(broke: Broke): never {
    const error = new Error(`${broke.rule}: ${broke.name}`);
    this.end({ ...broke, at: placeIn(String(error.stack)) });
    throw error;
  }

  fail(thrown: unknown): void {
    if (!this.outcome) this.end(outcomeOfThrow(thrown));
  }

  /** Waits for the end. `onIdle` must bring it about: it is called when nothing is left to run. */
  async ended(onIdle: () => void): Promise<void> {
    if (this.outcome) return;
    this.#onIdle = onIdle;
    // The grader limits processor time. Time spent waiting on timers is limited here.
    const clock = setInterval(() => {
      // Not sooner: loading `performance` takes longer than most steps.
      this.#waitingSince ??= performance.eventLoopUtilization();
      if (this.#waitedSeconds > this.budget.seconds) this.end(stopped('time'));
    }, 100).unref();
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    clearInterval(clock);
  }

  private noticeIdle(): void {
    this.#onIdle?.();
  }

  /** Students' `Math.random`. The input is its seed, so a case gets the same numbers in any order and on any machine. */
  static random(): number {
    const step = RunningStep.current as RunningStep;
    // Not sooner: few answers need it, and it loads `node:crypto`.
    step.#random ??= (require('../../base/seeded.ts') as typeof import('../../base/seeded.ts')).seededUniform(
      step.budget.seed + step.input,
    );
    return step.#random();
  }

  static listen(): void {
    // Start-up is nobody's time.
    takeProcessorSeconds();
    process.on('uncaughtException', (thrown) => RunningStep.current?.fail(thrown));
    process.on('unhandledRejection', (thrown) => RunningStep.current?.fail(thrown));
    // The immediate keeps the event loop turning, so that it can run dry again in a later step.
    process.on('beforeExit', () => setImmediate(() => RunningStep.current?.noticeIdle()));
  }
}
