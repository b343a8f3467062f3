/** `stalled` is a doubtful timeout: much time has passed, but the process was not seen to use it. */
export type Overrun = 'time' | 'memory' | 'stalled';

const TICK_MS = 100;
/** Most submissions are over before the first measurement, which on some systems starts a program. */
const TICKS_BEFORE_MEASURING = 2;

/**
 * Holds a process to its limits. Time is processor time since the last step ended, so a busy or suspended machine
 * costs a student nothing; for the same reason patience is counted in ticks, not read from a clock.
 */
export class Watchdog {
  readonly #timer = setInterval(() => void this.#tick(), TICK_MS).unref();
  #step: { seconds: number; patience: number; startCpu?: number; lastCpu?: number; idleTicks: number } | undefined;
  #ticks = 0;
  #measuring = false;

  constructor(
    private readonly pid: number,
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

  async #tick(): Promise<void> {
    const step = this.#step;
    if (!step) return;
    if (++step.idleTicks * TICK_MS > step.patience * 1000) return this.onOverrun('stalled');
    if (++this.#ticks < TICKS_BEFORE_MEASURING || this.#measuring) return;

    this.#measuring = true;
    const { default: pidusage } = await import('pidusage');
    const usage = await pidusage(this.pid).catch(() => undefined);
    this.#measuring = false;
    if (!usage || step !== this.#step) return;

    step.startCpu ??= usage.ctime;
    if (usage.ctime !== step.lastCpu) step.idleTicks = 0;
    step.lastCpu = usage.ctime;
    if (usage.memory > this.memoryBytes) this.onOverrun('memory');
    else if (usage.ctime - step.startCpu >= step.seconds * 1000) this.onOverrun('time');
  }
}
