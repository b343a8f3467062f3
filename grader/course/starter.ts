import { inLanguage, LANGUAGES, type Language } from '../base/language.ts';
import type { Exercise } from './exercise.ts';

/** The first content of a student's work file. */
export function starterOf({ id, title, task, starter, contract }: Exercise, language: Language): string {
  if (starter) return inLanguage(starter, language);
  const heading = `${id}: ${inLanguage(title, language)}\n\n${inLanguage(task, language)}`;
  const comment = heading
    .trimEnd()
    .split('\n')
    .filter((line) => !line.startsWith('```'))
    .map((line) => `// ${line}`.trimEnd());
  return `${comment.join('\n')}\n\n${contract.starterCode(language)}\n`;
}

/** Comment lines and spacing do not count, so a reworded task or an editor's formatter changes nothing. */
const essence = (text: string): string => text.replace(/^[ \t]*\/\/.*$|[\s;,'"]/gm, '');

const starterEssences = new WeakMap<Exercise, string[]>();

export function isUntouchedStarter(exercise: Exercise, source: string): boolean {
  const starters = starterEssences.get(exercise) ?? LANGUAGES.map((language) => essence(starterOf(exercise, language)));
  starterEssences.set(exercise, starters);
  return starters.includes(essence(source));
}
