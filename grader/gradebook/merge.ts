// Lays a run's grades over the earlier ones, so that none is lost.
import { rawScoreOf } from './adjustments.ts';
import { ANY_WAY, aliasesOf, byAlias, byId, fold, pairUp } from './pairing.ts';
import type { Grade, Person, Results, Student } from './results.ts';

/** Each newly graded student's earlier record. Only an entry from a roster is matched as loosely as a roster is. */
export function findEarlier<P extends Person>(people: P[], earlier: Student[]): Map<P, Student> {
  const [handedIn, absent] = [earlier.filter((each) => each.submitted), earlier.filter((each) => !each.submitted)];
  // A shared alias alone is not enough: `secA-01` and `secB-01` have one.
  const goesBy = (person: Person, { id }: Person): boolean => byAlias(person).includes(fold(id));
  const known = new Map(
    [...pairUp(people, handedIn, [byId, byAlias])].filter(([a, b]) => goesBy(a, b) || goesBy(b, a)),
  );
  const others = people.filter((person) => !known.has(person));
  return new Map([...known, ...pairUp(others, absent, ANY_WAY)]);
}

/** `samePlace` tells whether an earlier run read the same folder as this one. */
export function mergeStudents(earlier: Student[], graded: Student[], samePlace: (run?: number) => boolean): Student[] {
  const records = findEarlier(graded, earlier);
  const regraded = new Set(records.values());
  const merged = graded.map((student): Student => {
    const old = records.get(student);
    if (!old) return student;
    const grades = new Map([...(old.retired ?? []), ...old.exercises].map((grade) => [grade.id, grade]));
    for (const grade of student.exercises) grades.set(grade.id, mergeGrade(grades.get(grade.id), grade, samePlace));
    const id = old.submitted ? old.id : student.id;
    const exercises = [...grades.values()];
    const evidence = Object.entries({ ...old.evidence, ...student.evidence });
    return {
      ...old,
      ...student,
      id,
      name: old.name ?? student.name,
      aliases: aliasesOf(id, old, student),
      late: student.late || old.late,
      exercises,
      retired: undefined,
      evidence: Object.fromEntries(evidence.filter(([run]) => exercises.some((grade) => grade.run === Number(run)))),
    };
  });
  return [...merged, ...earlier.filter((student) => !regraded.has(student))];
}

function mergeGrade(old: Grade | undefined, grade: Grade, samePlace: (run?: number) => boolean): Grade {
  if (old?.run === undefined) return grade;
  const isReal = ({ status }: Grade): boolean => status !== 'missing' && status !== 'ungraded';
  // Work that could not be read is still unaccounted for when another folder merely lacks it.
  const isStillUnread = old.status === 'ungraded' && grade.status === 'missing' && !samePlace(old.run);
  if ((isReal(old) && !isReal(grade)) || isStillUnread) return old;
  const score = rawScoreOf(old);
  const lost = isReal(old) && score !== grade.score ? [{ run: old.run, status: old.status, score }] : [];
  const replaced = [...(old.replaced ?? []), ...lost];
  return replaced.length > 0 ? { ...grade, replaced } : grade;
}

/** Gives a student exactly the exercises graded so far. One that no run has seen is not known to be 0. */
export function coverExercises(student: Student, { exercises }: Results['course']): Student {
  const grades = [...(student.retired ?? []), ...student.exercises].filter(({ run }) => run !== undefined);
  const unseen = student.submitted
    ? ({ status: 'ungraded', score: null } as const)
    : ({ status: 'missing', score: 0 } as const);
  const retired = grades.filter((grade) => !exercises.some(({ id }) => id === grade.id));
  return {
    ...student,
    exercises: exercises.map(({ id, max }) => grades.find((grade) => grade.id === id) ?? { id, ...unseen, max }),
    retired: retired.length > 0 ? retired : undefined,
  };
}
