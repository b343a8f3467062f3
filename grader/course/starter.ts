import { inLanguage, LANGUAGES, type Language } from '../base/language.ts';
import type { Exercise } from './exercise.ts';

/** The first content of a student's work file, for all the exercises that share it. */
export function starterOf(exercise: Exercise, language: Language): string {
  const parts = exercise.inSameFile();
  const written = new Set(parts.flatMap(({ starter }) => (starter ? inLanguage(starter, language) : [])));
  const declared = new Set([...written].join().match(/[\p{ID_Continue}$]+/gu));

  const generated = parts.flatMap((part) => {
    const stubs = part.starter
      ? []
      : part.contract.starterParts(language).filter(({ declares }) => !declared.has(declares));
    for (const { declares } of stubs) declared.add(declares);
    if (stubs.length === 0 && written.size > 0) return [];
    return `${[headingOf(part, language), ...stubs.map(({ code }) => code)].join('\n\n')}\n`;
  });
  return [...written, ...generated].join('\n');
}

function headingOf({ id, title, task }: Exercise, language: Language): string {
  const lines = `${id}: ${inLanguage(title, language)}\n\n${inLanguage(task, language)}`.trimEnd().split('\n');
  return lines
    .filter((line) => !line.startsWith('```'))
    .map((line) => `// ${line}`.trimEnd())
    .join('\n');
}

/** Comment lines and spacing do not count, so a reworded task or an editor's formatter changes nothing. */
const essence = (text: string): string => text.replace(/^[ \t]*\/\/.*$|[\s;,'"]/gm, '');

const starterEssences = new WeakMap<Exercise, string[]>();

export function isUntouchedStarter(exercise: Exercise, source: string): boolean {
  const starters = starterEssences.get(exercise) ?? LANGUAGES.map((language) => essence(starterOf(exercise, language)));
  starterEssences.set(exercise, starters);
  return starters.includes(essence(source));
}
