// What each piece of the code had last given, at one moment of a run.
import type { Node } from '@babel/types';
import type { Shown } from '../diagnose/remark.ts';
import type { Sightings } from '../sandbox/variant.ts';
import { formatValue } from '../values/format.ts';
import { isFields, isOdd, numberIn, type Value } from '../values/value.ts';
import type { Listing } from './code/listing.ts';

export type Sort = 'number' | 'bigint' | 'string' | 'boolean' | 'list' | 'record' | 'function' | 'nothing' | 'other';

export function sortOf(value: Value): Sort {
  if (numberIn(value) !== undefined) return 'number';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'boolean';
  if (Array.isArray(value)) return 'list';
  if (isFields(value)) return 'record';
  if (value === null || isOdd(value, 'undefined')) return 'nothing';
  if (isOdd(value, '[Function]')) return 'function';
  return /^-?\d+n/.test(formatValue(value)) ? 'bigint' : 'other';
}

/** Of a list that may have been abridged. */
export function lengthOf(list: Value[]): number {
  const last = list.at(-1);
  const rest = isOdd(last) ? /^… \+(\d+)$/.exec(last.$odd as string)?.[1] : undefined;
  return rest ? list.length - 1 + Number(rest) : list.length;
}

export class Snapshot {
  readonly #seen: Map<Node | undefined, { time: number; value: Value }>;

  /** Of two sightings of one node, the later in the list counts. */
  constructor(
    readonly listing: Listing,
    sightings: Sightings,
  ) {
    this.#seen = new Map(sightings.map(([id, time, value]) => [listing.nodes[id], { time, value }]));
  }

  /** Whether this step or value was reached. */
  has(node: Node | null | undefined): boolean {
    return !!node && this.#seen.has(node);
  }

  valueOf(node: Node | null | undefined): Value | undefined {
    return node ? this.#seen.get(node)?.value : undefined;
  }

  sortOf(node: Node | null | undefined): Sort | undefined {
    const value = this.valueOf(node);
    return value === undefined ? undefined : sortOf(value);
  }

  timeOf(node: Node): number {
    return this.#seen.get(node)?.time ?? 0;
  }

  latest<Some extends Node>(nodes: Some[]): Some | undefined {
    return nodes.filter((node) => this.has(node)).sort((a, b) => this.timeOf(b) - this.timeOf(a))[0];
  }

  show(node: Node): Shown {
    return { code: this.listing.quote(node), value: this.valueOf(node) ?? null };
  }
}
