// Finds work that may be copied. It is a lead for staff: no score depends on it, and no student may see it.
import { createHash } from 'node:crypto';
import { descending, groups, sum } from 'd3-array';
import type { Course } from '../course/course.ts';
import { groupKey } from '../gradebook/attendance.ts';
import type { Results, StudentResult } from '../gradebook/results.ts';
import { type Cluster, clustersOf, type Version } from './clusters.ts';
import { codeTokensIn, fingerprintsOf } from './fingerprints.ts';
import { type Side, sidesOf } from './sides.ts';
import { type CodeFile, type ComparedPart, partsOf, workReader } from './texts.ts';

/** Answers that are alike, in one work file or in the files that work files import. */
export interface Likeness {
  /** Those of the work file. None for the imported files. */
  exercises: string[];
  /** A few of the answers, marked, and the reference first if they are like it. Reads the code again. */
  sides(): Side[];
}

/** Two or more students whose work is alike, or one or more whose work is like the reference. */
export interface Lead {
  /** The same in any run that lists the same students. */
  id: string;
  students: StudentResult[];
  isReference: boolean;
  /** The strongest first. */
  likenesses: Likeness[];
}

export interface Copies {
  /** How many students had code to compare. */
  compared: number;
  /** The strongest first. */
  leads: Lead[];
}

interface Found extends Cluster {
  part: number;
  /** Positions among the students, in order. */
  members: number[];
}

const SIDES_SHOWN = 3;

export function findCopies(course: Course, { students, course: { exercises } }: Results): Copies {
  const parts = partsOf(
    course,
    exercises.map(({ id }) => id),
  );
  const workOf = workReader(course, parts);
  const { versions, compared } = versionsIn(students, parts, workOf);
  const given = parts.map((part) => new Set(part.given.flatMap((text) => [...fingerprintsIn([{ path: '', text }])])));
  const studentAt = (position: number): StudentResult => students[position] as StudentResult;
  const classSize = new Set(compared.map(authorOf)).size;

  const found = parts.flatMap(({ reference }, part) => {
    const background = { given: given[part] as Set<number>, reference: fingerprintsIn(reference), classSize };
    return clustersOf(versions[part] ?? [], background).map((cluster): Found => {
      const members = cluster.versions.flatMap((version) => version.students).sort((a, b) => a - b);
      return { ...cluster, part, members };
    });
  });

  function likenessOf({ part, versions, isReference }: Found): Likeness {
    const { exercises, reference } = parts[part] as ComparedPart;
    function sides(): Side[] {
      const everyone = versions.flatMap((version) => version.students.map(studentAt));
      const shown = groups(everyone, authorOf).map(([, [first]]) => first as StudentResult);
      const answers = shown.slice(0, SIDES_SHOWN).map((student) => ({ student, files: workOf(student)[part] ?? [] }));
      const all = isReference ? [{ files: reference }, ...answers] : answers;
      return sidesOf(all.slice(0, SIDES_SHOWN), given[part] as Set<number>);
    }
    return { exercises, sides };
  }

  found.sort((a, b) => descending(a.strength, b.strength));
  const byStudents = groups(found, ({ isReference, members }) => `${isReference} ${members}`).map(([, all]) => all);
  const strengthOf = (all: Found[]): number => sum(all, ({ strength }) => strength);
  const leads = byStudents
    .sort((a, b) => descending(strengthOf(a), strengthOf(b)))
    .map((all): Lead => {
      const { members, isReference } = all[0] as Found;
      const lead = { students: members.map(studentAt), isReference };
      return { ...lead, id: idOf(lead), likenesses: all.map(likenessOf) };
    });
  return { compared: compared.length, leads };
}

const fingerprintsIn = (files: CodeFile[]): Int32Array => fingerprintsOf(codeTokensIn(files));

const authorOf = ({ id, group }: StudentResult): string => (group ? `group ${groupKey(group)}` : `student ${id}`);

function idOf({ students, isReference }: Pick<Lead, 'students' | 'isReference'>): string {
  const ids = JSON.stringify(students.map(({ id }) => id).sort());
  return `${isReference ? 'reference' : 'alike'}-${createHash('sha256').update(ids).digest('hex').slice(0, 10)}`;
}

/** For each part, its distinct answers. One student's code is unpacked at a time, and only fingerprints are kept. */
function versionsIn(
  students: StudentResult[],
  parts: ComparedPart[],
  workOf: (student: StudentResult) => CodeFile[][],
): { versions: Version[][]; compared: StudentResult[] } {
  const byTokens = parts.map(() => new Map<string, Version>());
  const compared: StudentResult[] = [];
  for (const [position, student] of students.entries()) {
    const work = workOf(student);
    if (work.some((files) => files.length > 0)) compared.push(student);
    for (const [part, known] of byTokens.entries()) {
      const fingerprints = fingerprintsIn(work[part] ?? []);
      if (fingerprints.length === 0) continue;
      const key = Buffer.from(fingerprints.buffer).toString('latin1');
      const version: Version = known.get(key) ?? { fingerprints, students: [], authors: new Set() };
      version.students.push(position);
      version.authors.add(authorOf(student));
      known.set(key, version);
    }
  }
  return { versions: byTokens.map((known) => [...known.values()]), compared };
}
