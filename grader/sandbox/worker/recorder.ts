// The probes that a variant calls, and the notes that they take.
import { abridge } from '../../values/abridge.ts';
import { toValue } from '../../values/to-value.ts';
import { odd, type Value } from '../../values/value.ts';
import type { Notes, Probes, Sightings } from '../variant.ts';
import { Stopped, stopped } from './failure.ts';
import { RunningStep } from './step.ts';

const MAX_ODDITIES = 10;
const MAX_LOGGED_BY_NODE = 120;
const MAX_PRINTED = 300;
const MAX_ITEMS_COPIED = 2000;

function brief(value: unknown): Value {
  try {
    return abridge(toValue(value, MAX_ITEMS_COPIED));
  } catch {
    return Array.isArray(value) ? [odd(`… +${value.length}`)] : odd('…');
  }
}

const isNumeric = (value: unknown): boolean => typeof value === 'number' || typeof value === 'bigint';
const isWords = (value: unknown): boolean => typeof value === 'string' && !/^\s*-?[\d.]+\s*$/.test(value);

export class Recorder {
  turns = 0;
  #fuel = 0;
  #clock = 0;
  #statement = 0;
  #values: unknown[] = [];
  #times: number[] = [];
  #laps: number[] = [];
  #logged: number[] = [];
  #hasSeenNaN = false;
  #notes: Pick<Notes, 'oddities' | 'log' | 'printed'> = { oddities: [], log: [], printed: [] };

  readonly probes: Probes = {
    $turn: (node) => {
      if (++this.turns > this.#fuel) this.#runOut();
      if (node === undefined) return;
      this.#laps[node] = (this.#laps[node] ?? 0) + 1;
      if (this.#mayLog(node)) this.#notes.log.push({ node });
    },
    $start: (node) => {
      this.#statement = node;
      this.#laps[node] = 0;
      this.#see(node, null);
    },
    $see: (node, value) => this.#see(node, value),
    $log: (node, value) => {
      if (this.#mayLog(node)) this.#notes.log.push({ node, value: brief(value) });
      return this.#see(node, value);
    },
    $combine: (node, value, left, right) => {
      const [a, b] = [this.#values[left], this.#values[right]];
      this.#see(node, value);
      const isFirstInfinity = Math.abs(Number(isNumeric(value) && value)) === Infinity && Number.isFinite(a);
      const isOrdinary = (isNumeric(a) && isNumeric(b)) || (isWords(a) && b != null) || (isWords(b) && a != null);
      if (!isOrdinary || (isFirstInfinity && Number.isFinite(b))) this.#noteOddity(node);
      return value;
    },
  };

  /** Begins a variant. */
  reset(fuel: number): void {
    this.#fuel = fuel;
    this.#clock = 0;
    this.#values = [];
    this.#times = [];
    this.beginCase();
  }

  /** Forgets what happened as a module loaded and warmed up, but not the values that it left. */
  beginCase(): void {
    this.turns = 0;
    this.#laps = [];
    this.#logged = [];
    this.#hasSeenNaN = false;
    this.#notes = { oddities: [], log: [], printed: [] };
  }

  notePrinted(text: string): void {
    if (this.#notes.printed.length < MAX_PRINTED) this.#notes.printed.push([this.#statement, text.slice(0, 200)]);
  }

  notes(): Notes {
    const laps = this.#laps.flatMap((count, node): Notes['laps'] => (count > 0 ? [[node, count]] : []));
    return { ...this.#notes, atEnd: this.#sightings(), laps };
  }

  #see<Seen>(node: number, value: Seen): Seen {
    this.#values[node] = value;
    this.#times[node] = ++this.#clock;
    if (!this.#hasSeenNaN && Number.isNaN(value)) {
      this.#hasSeenNaN = true;
      this.#noteOddity(node);
    }
    return value;
  }

  #mayLog(node: number): boolean {
    this.#logged[node] = (this.#logged[node] ?? 0) + 1;
    if (this.#logged[node] === MAX_LOGGED_BY_NODE) this.#notes.log.push({ node, isCut: true });
    return this.#logged[node] < MAX_LOGGED_BY_NODE;
  }

  #noteOddity(node: number): void {
    const { oddities } = this.#notes;
    if (oddities.length < MAX_ODDITIES && !oddities.some((each) => each.node === node))
      oddities.push({ node, sightings: this.#sightings() });
  }

  #sightings(): Sightings {
    return this.#times.flatMap((time, node): Sightings => [[node, time, brief(this.#values[node])]]);
  }

  #runOut(): never {
    const stop = stopped('time');
    RunningStep.current?.end(stop);
    throw new Stopped(stop);
  }
}
