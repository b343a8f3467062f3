// Whether a run belongs with the grades that are already in the output folder.
import { isDeepStrictEqual } from 'node:util';
import { findEarlier } from './merge.ts';
import type { Person, Results, Student } from './results.ts';

type CourseFacts = Results['course'];

/** A course stays the same when it is edited, added to or moved. `now` has all its exercises. */
export function isSameCourse(earlier: CourseFacts, now: CourseFacts): boolean {
  const kept = earlier.exercises.filter((old) => {
    const exercise = now.exercises.find(({ id }) => id === old.id);
    return (
      exercise && (isDeepStrictEqual(old.title, exercise.title) || (old.function && old.function === exercise.function))
    );
  });
  const isSameHome = earlier.path === now.path || isDeepStrictEqual(earlier.title, now.title);
  return isSameHome && 2 * kept.length >= earlier.exercises.length;
}

/** The newcomers, if they are too many to be late members of the earlier class. */
export function findStrangers(earlier: Student[], people: Person[]): Person[] {
  const known = findEarlier(people, earlier);
  const newcomers = people.filter((person) => !known.has(person));
  const few = Math.max(1, Math.min(earlier.length / 2, 5 + earlier.length / 20));
  const isSameClass = newcomers.length <= few || newcomers.length < known.size || 2 * known.size > earlier.length;
  return isSameClass ? [] : newcomers;
}
