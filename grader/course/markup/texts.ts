import type { Text } from '../../base/language.ts';
import type { Exercise } from '../exercise.ts';

/** The texts of a spec that are Markdown, each with its place in the spec. */
export const markdownOf = ({ lesson, task, hints, mistakes }: Exercise): { path: string; text: Text }[] => [
  ...(lesson ? [{ path: 'lesson', text: lesson }] : []),
  { path: 'task', text: task },
  ...hints.map((text, index) => ({ path: `hints[${index}]`, text })),
  ...Object.entries(mistakes).map(([id, text]) => ({ path: `mistakes.${id}`, text })),
];

/** The same, one for each language that it is written in. */
export const sourcesOf = (exercise: Exercise): { path: string; source: string }[] =>
  markdownOf(exercise).flatMap(({ path, text }) =>
    typeof text === 'string'
      ? { path, source: text }
      : Object.entries(text).map(([language, source]) => ({ path: `${path}.${language}`, source })),
  );
