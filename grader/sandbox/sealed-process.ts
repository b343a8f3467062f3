import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { launch } from './launch.ts';
import { type Message, parseMessage } from './protocol.ts';
import { endWithGrader } from './reaper.ts';
import { followMeter } from './usage.ts';
import { type Overrun, Watchdog, type Witness } from './watchdog.ts';

/** Why a process is gone. Only `no-start` is the grader's own fault. */
export type Death = { cause: Overrun | 'output' | 'crash' | 'retired' } | { cause: 'no-start'; detail: string };

export interface Listener {
  onMessage(message: Exclude<Message, { type: 'pid' | 'retire' }>): void;
  onDeath(death: Death): void;
}

const START_PATIENCE_MS = 120_000;
const OUT_OF_MEMORY = /out of memory|allocation fail|invalid (array|table|size)|bad_alloc|OOM/i;

/** One contained Node process: lines of JSON in, validated messages out, and exactly one death. */
export class SealedProcess {
  /** Set once the process is ready, so that its start-up is nobody's time. */
  watchdog: Watchdog | undefined;
  /** The longest message that the current order can have a use for. */
  maxLineLength = 0;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #startTimer = setTimeout(() => this.#die({ cause: 'no-start', detail: 'timed out' }), START_PATIENCE_MS);
  #pid: number | undefined;
  #partialLine = '';
  #stderr = '';
  #isDead = false;
  #isNeeded = true;

  constructor(
    private readonly memoryMB: number,
    private readonly witness: Witness,
    private readonly listener: Listener,
  ) {
    const child = launch(memoryMB, { hasMeter: witness === 'meter' });
    this.#child = child;
    this.#pid = child.pid;
    child.on('error', (error) => this.#die({ cause: 'no-start', detail: error.message }));
    if (child.pid === undefined) return;
    child.on('exit', endWithGrader(child.pid));
    child.on('close', () => this.#die(this.#causeOfExit()));
    // A write fails only when the process has died, which `close` reports.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => this.#receive(chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      if (this.#stderr.length < 10_000) this.#stderr += chunk;
    });
    if (witness === 'meter')
      followMeter(
        child.stdio[3] as Socket,
        (usage) => this.watchdog?.observe(usage),
        () => this.#die({ cause: 'crash' }),
      );
  }

  send(pieces: (string | Buffer)[]): void {
    const { stdin } = this.#child;
    // All the orders of one turn go in one write.
    stdin?.cork();
    for (const piece of pieces) stdin?.write(piece);
    process.nextTick(() => stdin?.uncork());
  }

  /** An idle process does not stop the grader from ending, and then ends with it. */
  keepGraderAlive(isNeeded: boolean): void {
    if (isNeeded === this.#isNeeded) return;
    this.#isNeeded = isNeeded;
    const handles = [this.#child, ...(this.#child.stdio ?? [])] as Partial<Socket>[];
    for (const handle of handles) handle?.[isNeeded ? 'ref' : 'unref']?.();
  }

  /** Ends the process without telling the listener. */
  kill(): void {
    this.#isDead = true;
    clearTimeout(this.#startTimer);
    this.watchdog?.stop();
    for (const stream of this.#child.stdio ?? []) stream?.destroy();
    this.#child.unref();
    if (this.#pid === undefined || this.#child.exitCode !== null || this.#child.signalCode !== null) return;
    try {
      // Node itself, not the wrapper around it, which then stays to collect its child.
      process.kill(this.#pid, 'SIGKILL');
    } catch {
      this.#child.kill('SIGKILL');
    }
  }

  #die(death: Death): void {
    if (this.#isDead) return;
    this.kill();
    // What it held back is lost, so there is no telling which step ended it.
    const isUnexplained = this.witness === 'nobody' && death.cause !== 'no-start' && death.cause !== 'retired';
    this.listener.onDeath(isUnexplained ? { cause: 'unwatched' } : death);
  }

  #causeOfExit(): Death {
    if (!this.watchdog)
      return {
        cause: 'no-start',
        detail: this.#stderr.trim() || `exit ${this.#child.exitCode ?? this.#child.signalCode}`,
      };
    return { cause: OUT_OF_MEMORY.test(this.#stderr) ? 'memory' : 'crash' };
  }

  #receive(chunk: string): void {
    const lines = chunk.split('\n');
    lines[0] = this.#partialLine + lines[0];
    this.#partialLine = lines.pop() ?? '';
    for (const line of lines) if (!this.#isDead) this.#handle(parseMessage(line));
    if (this.watchdog && this.#partialLine.length > this.maxLineLength) this.#die({ cause: 'output' });
  }

  #handle(message: Message | undefined): void {
    // Once a student's code has run, nothing that the process says about itself is believed.
    const isAboutStart = message?.type === 'pid' || message?.type === 'ready';
    if (!message || (isAboutStart && this.watchdog)) this.#die({ cause: 'crash' });
    else if (message.type === 'pid') this.#pid = message.pid;
    else if (message.type === 'retire') this.#die({ cause: 'retired' });
    else {
      if (message.type === 'ready') this.#onReady();
      this.listener.onMessage(message);
    }
  }

  #onReady(): void {
    clearTimeout(this.#startTimer);
    const memoryBytes = this.memoryMB * 2 ** 20;
    this.watchdog = new Watchdog(this.#pid as number, this.witness, memoryBytes, (cause) => this.#die({ cause }));
  }
}
