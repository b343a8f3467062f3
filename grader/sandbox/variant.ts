// A student's code, changed or with probes in it, and run once to learn where it goes wrong. No verdict rests on one.
import * as z from 'zod';
import { valueSchema } from '../values/answer.ts';

/** The input of a job that `isVaried`, as JSON. */
export interface Variant {
  /** In place of some modules' code, by their indexes. The others may keep the state of an earlier run. */
  code: Record<number, string>;
  input: string;
  /** A module is given this input first, so that state which it keeps shows. */
  warmUp?: string;
  /** How many turns of loops and calls of functions it may take. Time is not counted, so that any machine agrees. */
  fuel: number;
  isObserved?: boolean;
}

/** What such code can call. Each takes the number of a node of its syntax tree. */
export interface Probes {
  /** A turn of a loop, or a call of a function. */
  $turn(node?: number): undefined;
  /** The start of a statement. */
  $start(node: number): undefined;
  $see<Seen>(node: number, value: Seen): Seen;
  /** The same, for a value that is stored, and belongs in a trace. */
  $log<Seen>(node: number, value: Seen): Seen;
  /** The same, for the result of an operator on two values that were just seen. */
  $combine<Seen>(node: number, value: Seen, left: number, right: number): Seen;
}

/** What each node last gave, and when. */
const sightingsSchema = z.array(z.tuple([z.int(), z.int(), valueSchema]));

/** What an observed run saw. */
const notesSchema = z.object({
  atEnd: sightingsSchema,
  /** How things stood when a node first gave NaN or an infinity, or an operator met something other than numbers. */
  oddities: z.array(z.object({ node: z.int(), sightings: sightingsSchema })),
  /** The first few turns and stored values of each node, in order. A turn has no value. `isCut` ends a node's. */
  log: z.array(z.object({ node: z.int(), value: valueSchema.optional(), isCut: z.boolean().optional() })),
  /** How many turns each loop has taken since it last started. */
  laps: z.array(z.tuple([z.int(), z.int()])),
  /** What a program printed, by the statement that did. */
  printed: z.array(z.tuple([z.int(), z.string()])),
});

/** What the sealed process adds to a variant's outcome. */
export const reportSchema = z.object({ turns: z.int().min(0).optional(), notes: notesSchema.optional() });

export type Report = z.output<typeof reportSchema>;
export type Notes = z.output<typeof notesSchema>;
export type Sightings = Notes['atEnd'];
