import type { Time } from '../base/time.ts';
import type { File, Folder } from '../submission/tree.ts';
import type { Person } from './person.ts';

/** What a student handed in at one go. */
export interface HandIn {
  folder: Folder;
  /** Higher for a later one, where the download tells. */
  order?: number;
  at?: Time;
  /** The LMS marked it late. */
  late?: boolean;
  /** The group that it counts through, where it is not the student's own. */
  group?: string;
}

/** A student, or a group, as a download names them. */
export interface Sender extends Person {
  handIns: HandIn[];
  /** Where their folder leads, if it is a link. */
  link?: string;
}

/** What was in a download and is graded as nobody's work. */
export interface LeftOut {
  path: string;
  reason: 'no-owner' | 'unsafe' | 'earlier-attempt';
}

/** A download, sorted by student. Everything in it is accounted for. */
export interface Download {
  /** An LMS's id, or else `student`, `folders` or `files`. */
  layout: string;
  senders: Sender[];
  leftOut: LeftOut[];
  /** A grade sheet that came with it. */
  sheet?: File;
}

/** Several downloads as one. Someone who is in two of them has the hand-ins of both. */
export function combine(parts: Download[]): Download {
  const byId = new Map<string, Sender>();
  for (const sender of parts.flatMap(({ senders }) => senders)) {
    const first = byId.get(sender.id);
    byId.set(sender.id, first ? { ...first, handIns: [...first.handIns, ...sender.handIns] } : sender);
  }
  return {
    layout: (parts[0] as Download).layout,
    senders: [...byId.values()],
    leftOut: parts.flatMap(({ leftOut }) => leftOut),
    sheet: parts.find(({ sheet }) => sheet)?.sheet,
  };
}
