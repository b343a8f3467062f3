import { systemShowsUsage, type Usage, usageFromSystem } from './usage.ts';

/**
 * `stalled` is a doubtful timeout: much time has passed, but the process was not seen to use it.
 * `unwatched` is no fault at all: the step has gone on too long for a process that nobody measures.
 */
export type Overrun = 'time' | 'memory' | 'stalled' | 'unwatched';

/** Who says what a process has used. */
export type Witness = 'system' | 'meter' | 'nobody';

export const bestWitness = (): Witness => (systemShowsUsage() ? 'system' : 'meter');

const TICK_MS = 100;
/** Nearly every step is over before this, so few submissions pay for being watched. */
const UNWATCHED_TICKS = 2;
/** A step may start just before a tick. */
export const SURELY_UNWATCHED_SECONDS = ((UNWATCHED_TICKS - 1) * TICK_MS) / 1000;

/**
 * Holds a process to its limits. Time is processor time since the last step ended, so a busy or suspended machine
 * costs a student nothing; for the same reason patience is counted in ticks, not read from a clock.
 */
export class Watchdog {
  readonly #timer = setInterval(() => this.#tick(), TICK_MS).unref();
  #step: { seconds: number; patience: number; startMs?: number; lastMs?: number; idleTicks: number } | undefined;

  constructor(
    private readonly pid: number,
    private readonly witness: Witness,
    private readonly memoryBytes: number,
    private readonly onOverrun: (overrun: Overrun) => void,
  ) {}

  /** `patience` is how many seconds may pass with no processor time seen. */
  startStep(seconds: number, patience: number): void {
    this.#step = { seconds, patience, idleTicks: 0 };
  }

  pause(): void {
    this.#step = undefined;
  }

  stop(): void {
    this.pause();
    clearInterval(this.#timer);
  }

  observe(usage: Usage | undefined): void {
    const step = this.#step;
    if (!step || !usage) return;
    const { processorMs, memoryBytes } = usage;
    step.startMs ??= processorMs;
    if (processorMs !== step.lastMs) step.idleTicks = 0;
    step.lastMs = processorMs;
    if (memoryBytes > this.memoryBytes) this.onOverrun('memory');
    else if (processorMs - step.startMs >= step.seconds * 1000) this.onOverrun('time');
  }

  #tick(): void {
    const step = this.#step;
    if (!step) return;
    step.idleTicks++;
    if (this.witness === 'nobody' && step.idleTicks >= UNWATCHED_TICKS) this.onOverrun('unwatched');
    else if (step.idleTicks * TICK_MS > step.patience * 1000) this.onOverrun('stalled');
    else if (this.witness === 'system') this.observe(usageFromSystem(this.pid));
  }
}
