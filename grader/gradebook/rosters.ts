// The roster of a run: the one given, the one inside the download, or the last one.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { inLanguage, LANGUAGES } from '../base/language.ts';
import type { Assignment } from '../course/assignment.ts';
import type { Download } from '../downloads/download.ts';
import { type Roster, readRoster } from '../downloads/sheets/roster.ts';
import type { Gradebook } from './gradebook.ts';
import { packBytes, unpackBytes } from './packing.ts';
import type { Request } from './request.ts';

export interface RunRoster extends Roster {
  origin: 'given' | 'download' | 'stored';
  name: string;
  bytes: Buffer;
}

/** Whether it came with this run, so that its times and members are news. */
export const isNew = (roster: RunRoster | undefined): boolean => roster !== undefined && roster.origin !== 'stored';

type Source = Pick<RunRoster, 'origin' | 'name' | 'bytes'>;

const namesOf = ({ id, title }: Assignment): string[] => [
  ...(title ? LANGUAGES.map((language) => inLanguage(title, language)) : []),
  id,
];

async function read(
  { course, assignment, column }: Request,
  source: Source,
  last: Gradebook['roster'],
): Promise<RunRoster> {
  const lastColumn = last?.sheet?.column;
  const named = column ?? (source.origin === 'stored' ? lastColumn : undefined);
  // Without an assignment, the last column may be last week's.
  const likely = assignment ? [lastColumn ?? [], namesOf(assignment)].flat() : [];
  const unlikely = assignment ? course.assignments.filter((other) => other !== assignment).flatMap(namesOf) : [];
  return { ...(await readRoster(source.name, source.bytes, { named, likely, unlikely })), ...source };
}

export function givenRoster(request: Request, last: Gradebook['roster']): Promise<RunRoster> | undefined {
  const { rosterPath, shown } = request;
  if (rosterPath === undefined) return undefined;
  return read(request, { origin: 'given', name: shown(rosterPath), bytes: readFileSync(rosterPath) }, last);
}

export async function impliedRoster(
  request: Request,
  download: Download | undefined,
  last: Gradebook['roster'],
): Promise<RunRoster | undefined> {
  const sheet = download?.sheet;
  if (sheet) return read(request, { origin: 'download', name: sheet.name, bytes: await sheet.read() }, last);

  // A new download with no assignment's name may be another week's.
  const stored = request.assignment || !download ? last : undefined;
  return stored && read(request, { origin: 'stored', name: stored.name, bytes: unpackBytes(stored.packed) }, last);
}

/** `uploaded` are the exercises whose total went into the sheet. */
export function storedRoster({ name, bytes, sheet }: RunRoster, uploaded: string[]): Gradebook['roster'] {
  return {
    name: basename(name),
    packed: packBytes(bytes),
    sheet: sheet && {
      lms: sheet.lms.id,
      column: sheet.table.header.at(sheet.column),
      target: sheet.target,
      chargesLateness: sheet.chargesLateness,
      exercises: uploaded,
    },
  };
}
